#pragma once

#include <array>
#include <cstdint>
#include <populace/options.hpp>
#include <string>
#include <vector>

// The zones, players and definitions that the simulation uses.

namespace populace::test::fixture {

inline constexpr std::array open_zones{"forest", "cave"};
inline constexpr auto dungeon = "crypt";
inline constexpr std::array instances{InstanceId{1}, InstanceId{2}};
inline constexpr std::array players{"ann", "bob"};
inline constexpr auto boss = "walker";
inline constexpr auto relics = "relics";  ///< they never respawn, and earn `looted`
inline constexpr auto looted = "looted";
inline constexpr auto camp = "camp";
inline constexpr std::int64_t largest_camp_group = 3;
inline constexpr std::array speeds{0.0, 1.0, 60.0, 240.0};  ///< at 60, a game hour is a second
inline constexpr int night_begins = 22;
inline constexpr int night_ends = 6;
inline constexpr double ore_hours = 2;

/// The clock begins paused, at midnight. Every other seed has a `spawn_budget`.
SpawnerOptions world_file(std::uint64_t seed);

/// Those that come and go at run time.
const std::vector<SpawnerDefinition>& spawners();

/// One that reloads add to the world file, change and remove.
SpawnerDefinition goats(std::int64_t count);

/// One that is defined inside an instance, and ends with it.
SpawnerDefinition warden(InstanceId instance);

}  // namespace populace::test::fixture
