#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <populace/options.hpp>
#include <populace/time.hpp>
#include <string>
#include <vector>

#include "tests/faults/dice.hpp"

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
inline constexpr auto omen = "omen";  ///< a flag of the world or an instance, set by commands
inline constexpr auto hero = "hero";  ///< likewise, of a player
inline constexpr auto fair = "fair";  ///< the scheduled flag
inline constexpr Duration fair_period = std::chrono::seconds{14};
inline constexpr Duration fair_lasts = std::chrono::seconds{6};
inline constexpr auto leader = "chief";  ///< a kind
inline constexpr auto cap = "vermin";
inline constexpr auto herd = "herd";               ///< the tag whose respawn rate changes
inline constexpr std::array rates{0.5, 1.0, 4.0};  ///< of those
inline constexpr double long_wait_seconds = 3600;  ///< longer than any simulation
inline constexpr auto raid = "raid";               ///< an encounter that needs `omen`
inline constexpr auto siege = "siege";             ///< one that runs in each instance
inline constexpr std::array spots{0.0, 100.0};     ///< a player's `x`
inline constexpr std::array floors{0.0, 20.0};     ///< and `y`

/// The clock begins paused, at midnight. Every other seed has a `spawn_budget`, and every third has
/// encounters.
SpawnerOptions world_file(std::uint64_t seed);

/// Those that come and go at run time, with every seed.
const std::vector<SpawnerDefinition>& plain_spawners();

/// Those that do too, with one seed. It has only a few, or each would see too little happen.
std::vector<SpawnerDefinition> draw_ruled_spawners(Dice& dice);

/// Of each encounter.
const std::vector<WaveDefinition>& waves();

inline bool is_wave(const std::string& name) { return name.find('/') != std::string::npos; }

/// When the schedule last set its flag.
inline Time last_fair(Time now) { return now - now.time_since_epoch() % fair_period; }

/// One that reloads add to the world file, change and remove.
SpawnerDefinition goats(std::int64_t count);

/// One that is defined inside an instance, and ends with it.
SpawnerDefinition warden(InstanceId instance);

}  // namespace populace::test::fixture
