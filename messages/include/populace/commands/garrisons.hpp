#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <optional>
#include <populace/garrison.hpp>
#include <populace/ids.hpp>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace populace {

/// Registers or replaces a template.
struct AddGarrison {
  static constexpr std::string_view tag = "add_garrison";
  static constexpr std::array required{"definition"};
  using Result = std::monostate;

  GarrisonDefinition definition{};

  bool operator==(const AddGarrison&) const = default;
};
BOOST_DESCRIBE_STRUCT(AddGarrison, (), (definition))

/// Queues a job that lays a garrison out around `x`, `z`.
struct EnqueueGeneration {
  static constexpr std::string_view tag = "enqueue_generation";
  static constexpr std::array required{"garrison"};
  using Result = JobId;

  std::string garrison{};
  std::string zone{};
  double x = 0;
  double z = 0;
  std::optional<Range> radius{};  ///< else the template's
  std::optional<std::string> side{};
  bool auto_spawn = true;

  bool operator==(const EnqueueGeneration&) const = default;
};
BOOST_DESCRIBE_STRUCT(EnqueueGeneration, (), (garrison, zone, x, z, radius, side, auto_spawn))

struct GetJob {
  static constexpr std::string_view tag = "get_job";
  static constexpr std::array required{"job"};
  using Result = std::optional<JobRecord>;

  JobId job{};

  bool operator==(const GetJob&) const = default;
};
BOOST_DESCRIBE_STRUCT(GetJob, (), (job))

/// False if the job is not completed or is spawned already.
struct SpawnJob {
  static constexpr std::string_view tag = "spawn_job";
  static constexpr std::array required{"job"};
  using Result = bool;

  JobId job{};

  bool operator==(const SpawnJob&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnJob, (), (job))

/// Removes a job's groups and frees their ground.
struct DespawnJob {
  static constexpr std::string_view tag = "despawn_job";
  static constexpr std::array required{"job"};
  using Result = bool;

  JobId job{};

  bool operator==(const DespawnJob&) const = default;
};
BOOST_DESCRIBE_STRUCT(DespawnJob, (), (job))

/// True while the job is queued or running.
struct CancelJob {
  static constexpr std::string_view tag = "cancel_job";
  static constexpr std::array required{"job"};
  using Result = bool;

  JobId job{};

  bool operator==(const CancelJob&) const = default;
};
BOOST_DESCRIBE_STRUCT(CancelJob, (), (job))

struct GetTowns {
  static constexpr std::string_view tag = "get_towns";
  using Result = std::vector<Town>;

  std::optional<std::string> zone{};  ///< only the towns paired with it

  bool operator==(const GetTowns&) const = default;
};
BOOST_DESCRIBE_STRUCT(GetTowns, (), (zone))

/// Queues a job for each chosen town of a declared zone.
struct SpawnTownsZone {
  static constexpr std::string_view tag = "spawn_towns_zone";
  static constexpr std::array required{"zone"};
  using Result = std::vector<JobId>;

  std::string zone{};
  std::optional<std::string> side{};        ///< else the zone's
  double min_town_radius = 0;               ///< inclusive
  std::optional<double> max_town_radius{};  ///< inclusive
  std::optional<double> chance{};           ///< 0 to 1; else drawn for each town
  std::optional<std::string> garrison{};    ///< else a `town` template picked for each town
  bool skip_occupied = false;  ///< passes over towns with a queued job or a living garrison

  bool operator==(const SpawnTownsZone&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnTownsZone, (),
                      (zone, side, min_town_radius, max_town_radius, chance, garrison,
                       skip_occupied))

/// As `SpawnTownsZone`, for every zone that has a side. A town in two goes to the first.
struct SpawnTownsAllZones {
  static constexpr std::string_view tag = "spawn_towns_all_zones";
  using Result = std::vector<JobId>;

  double min_town_radius = 0;
  std::optional<double> max_town_radius{};
  std::optional<double> chance{};
  std::optional<std::string> garrison{};
  bool skip_occupied = false;

  bool operator==(const SpawnTownsAllZones&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnTownsAllZones, (),
                      (min_town_radius, max_town_radius, chance, garrison, skip_occupied))

/// As `SpawnTownsZone`, for the towns on a zone's terrain whose centre lies in the circle.
struct SpawnTownsCircle {
  static constexpr std::string_view tag = "spawn_towns_circle";
  static constexpr std::array required{"radius"};
  using Result = std::vector<JobId>;

  double x = 0;
  double z = 0;
  double radius = 0;
  std::optional<std::string> side{};  ///< else that of the zone in which a town spawns
  std::string zone{};
  double min_town_radius = 0;
  std::optional<double> max_town_radius{};
  std::optional<double> chance{};
  std::optional<std::string> garrison{};
  bool skip_occupied = false;

  bool operator==(const SpawnTownsCircle&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnTownsCircle, (),
                      (x, z, radius, side, zone, min_town_radius, max_town_radius, chance, garrison,
                       skip_occupied))

}  // namespace populace
