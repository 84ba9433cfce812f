#pragma once

#include <boost/describe/class.hpp>
#include <cstdint>
#include <map>
#include <optional>
#include <populace/definitions.hpp>
#include <populace/garrison.hpp>
#include <populace/terrain.hpp>
#include <string>
#include <vector>

namespace populace {

struct ClockOptions {
  double day_seconds = 1440;  ///< real seconds per game day at speed 1; above 0
  double speed = 1;           ///< 0 to `day_seconds`; 0 pauses game time
  std::int64_t start_day = 1;
  std::string start_time = "06:00";
  std::vector<std::string> weekdays{"monday", "tuesday",  "wednesday", "thursday",
                                    "friday", "saturday", "sunday"};
  /// When each phase begins. It lasts until the next one does.
  std::map<std::string, std::string> phases{
      {"morning", "06:00"}, {"afternoon", "12:00"}, {"evening", "18:00"}, {"night", "22:00"}};
  bool runs_while_down = true;  ///< else game time stands still while the service is down

  bool operator==(const ClockOptions&) const = default;
};
BOOST_DESCRIBE_STRUCT(ClockOptions, (),
                      (day_seconds, speed, start_day, start_time, weekdays, phases,
                       runs_while_down))

/// Everything that a world file holds.
struct SpawnerOptions {
  double default_respawn_seconds = 30;     ///< above 0
  std::int64_t placement_attempts = 1;     ///< candidates for one spawn; below 1 counts as 1
  double tick_seconds = 0.05;              ///< the shortest wait before a retry; above 0
  std::optional<std::uint64_t> seed{};     ///< else random; 1 in `populace simulate`
  std::int64_t max_entities = 20'000'000;  ///< slots of spawners, instances, sets and jobs
  double resend_seconds = 5;               ///< before an unanswered order goes again; above 0
  std::int64_t refusals_per_round = 16;    ///< in a row, before an unpaced set waits for a tick
  std::int64_t yield_operations = 2000;    ///< a job's work between two yields; at least 1
  std::int64_t kept_jobs = 10'000;         ///< finished records kept, beside those still spawned
  std::int64_t kept_events = 10'000;       ///< the newest, from which a reader can resume
  std::int64_t kept_requests = 10'000;     ///< the newest answers to commands with a `request_id`
  /// The most that the stored state lags; above 0. Every change is committed at once, so this only
  /// sets how often a game clock that stands still while the service is down is stored.
  double flush_seconds = 1;
  std::int64_t spawn_budget = 0;  ///< the most spawns per tick in one zone or instance; 0 is any
  ClockOptions clock{};
  TerrainDefinition terrain{};  ///< for every zone that has none of its own
  std::vector<ZoneDefinition> zones{};
  std::vector<SpawnerDefinition> populations{};  ///< added at the start, in order
  std::vector<BossDefinition> bosses{};
  std::vector<GarrisonDefinition> garrisons{};

  std::vector<ScheduleDefinition> schedules{};
  std::string time_zone = "UTC";  ///< an IANA name, for the schedules that have none of their own
  std::map<std::string, std::int64_t> caps{};  ///< the most entities of each, in any one zone
  std::vector<EncounterDefinition> encounters{};

  /// How late a spawner's or set's timer may fire, so that several fire together; 0 to 60.
  double timer_slack_seconds = 0;
  /// No garrison job is taken that would lead to more; at least 1. Else by the process's limits.
  std::optional<std::int64_t> max_memory_mb{};

  bool operator==(const SpawnerOptions&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnerOptions, (),
                      (default_respawn_seconds, placement_attempts, tick_seconds, seed,
                       max_entities, resend_seconds, refusals_per_round, yield_operations,
                       kept_jobs, kept_events, kept_requests, flush_seconds, spawn_budget, clock,
                       terrain, zones, populations, bosses, garrisons, schedules, time_zone, caps,
                       encounters, timer_slack_seconds, max_memory_mb))

}  // namespace populace
