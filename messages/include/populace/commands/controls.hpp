#pragma once

// An operator's hold on spawners. `spawner`, `with_tag` (`tag` in JSON) and `zone` pick them: give
// at least one, and all that are given must match. `instance` narrows them to one instance; without
// it, a template's future instances are meant too. Sets, bosses and encounters are never picked.

#include <array>
#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
#include <populace/ids.hpp>
#include <string>
#include <string_view>
#include <variant>

namespace populace {

/// Ends the waits of empty slots, which then skip `chance` and pacing. Answers how many.
struct SpawnNow {
  static constexpr std::string_view tag = "spawn_now";
  using Result = std::int64_t;

  std::optional<SpawnerRef> spawner{};
  std::optional<std::string> with_tag{};
  std::optional<std::string> zone{};
  std::optional<InstanceId> instance{};

  bool operator==(const SpawnNow&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnNow, (), (spawner, with_tag, zone, instance))

/// Closes spawners until they are resumed. Answers how many it picked.
struct PauseSpawners {
  static constexpr std::string_view tag = "pause_spawners";
  using Result = std::int64_t;

  std::optional<SpawnerRef> spawner{};
  std::optional<std::string> with_tag{};
  std::optional<std::string> zone{};
  std::optional<InstanceId> instance{};
  bool despawn = false;  ///< else the living stay

  bool operator==(const PauseSpawners&) const = default;
};
BOOST_DESCRIBE_STRUCT(PauseSpawners, (), (spawner, with_tag, zone, instance, despawn))

/// Answers how many it picked. It is no opening for `next_window`.
struct ResumeSpawners {
  static constexpr std::string_view tag = "resume_spawners";
  using Result = std::int64_t;

  std::optional<SpawnerRef> spawner{};
  std::optional<std::string> with_tag{};
  std::optional<std::string> zone{};
  std::optional<InstanceId> instance{};

  bool operator==(const ResumeSpawners&) const = default;
};
BOOST_DESCRIBE_STRUCT(ResumeSpawners, (), (spawner, with_tag, zone, instance))

/// Lets respawn delays in real seconds pass `rate` times as fast, running ones included. It
/// replaces the rate that has the same `zone` and tag. Others that overlap multiply.
struct SetRespawnRate {
  static constexpr std::string_view tag = "set_respawn_rate";
  static constexpr std::array required{"rate"};
  using Result = std::monostate;

  double rate = 1;                        ///< 0.01 to 100; 1 removes it
  std::optional<std::string> zone{};      ///< else all
  std::optional<std::string> with_tag{};  ///< else all
  std::optional<double> for_seconds{};    ///< above 0; else until it is replaced

  bool operator==(const SetRespawnRate&) const = default;
};
BOOST_DESCRIBE_STRUCT(SetRespawnRate, (), (rate, zone, with_tag, for_seconds))

}  // namespace populace
