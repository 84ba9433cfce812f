#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <populace/conditions.hpp>
#include <populace/ids.hpp>
#include <populace/payload.hpp>
#include <populace/time.hpp>
#include <string>
#include <variant>
#include <vector>

namespace populace {

/// Drawn uniformly from `nominal - nudge * (nominal - min)` to `nominal + nudge * (max - nominal)`.
struct Spread {
  static constexpr std::array required{"nominal"};

  std::optional<double> min{};  ///< else `nominal`
  double nominal = 0;
  std::optional<double> max{};  ///< else `nominal`
  double nudge = 0.5;           ///< 0 to 1

  bool operator==(const Spread&) const = default;
};
BOOST_DESCRIBE_STRUCT(Spread, (), (min, nominal, max, nudge))

using Range = std::variant<double, Spread>;

struct GroupSize {
  std::int64_t min = 1;
  std::int64_t max = 5;

  bool operator==(const GroupSize&) const = default;
};
BOOST_DESCRIBE_STRUCT(GroupSize, (), (min, max))

struct GarrisonKind {
  static constexpr std::array required{"kind"};

  std::string kind{};
  double weight = 1;
  std::int64_t min = 0;  ///< met before anything is drawn by weight
  std::optional<std::int64_t> max{};
  Payload appearance{};

  bool operator==(const GarrisonKind&) const = default;
};
BOOST_DESCRIBE_STRUCT(GarrisonKind, (), (kind, weight, min, max, appearance))

/// Units added to every group, beyond `amount`.
struct Extra {
  static constexpr std::array required{"kind"};

  std::string kind{};
  std::int64_t count = 1;

  bool operator==(const Extra&) const = default;
};
BOOST_DESCRIBE_STRUCT(Extra, (), (kind, count))

struct Spacing {
  double groups = 35;        ///< least distance between group centres
  double units = 15;         ///< least distance between units
  double buildings = 60;     ///< least distance from a building's edge
  double group_radius = 75;  ///< farthest a unit stands from its group's centre
  double relax = 0.3;        ///< 0 to 1: the share by which `groups` and `units` may shrink

  bool operator==(const Spacing&) const = default;
};
BOOST_DESCRIBE_STRUCT(Spacing, (), (groups, units, buildings, group_radius, relax))

/// A template for a force, which generation jobs lay out on the ground.
struct GarrisonDefinition {
  static constexpr std::array required{"name", "amount", "kinds"};

  std::string name{};
  std::string category = "town";  ///< town commands pick among the `town` templates
  Range amount{};                 ///< units, not counting extras; at most 1,000,000
  Range radius = Spread{.min = 500, .nominal = 1000, .max = 2000};
  Range sub_zones = Spread{.min = 2, .nominal = 3, .max = 4};  ///< 1 to 10,000
  GroupSize group_size{};
  std::vector<GarrisonKind> kinds{};
  std::vector<Extra> extras{};
  Spacing spacing{};
  std::int64_t operation_limit = 50;    ///< candidates for one placement; 1 to 10,000
  std::optional<std::uint64_t> seed{};  ///< fixes the layout, whatever the world's seed
  std::optional<Respawn> respawn{};     ///< "never", unless `respawn_seconds` is given
  std::optional<double> respawn_seconds{};
  When when{};
  std::optional<Proximity> proximity{};

  bool operator==(const GarrisonDefinition&) const = default;
};
BOOST_DESCRIBE_STRUCT(GarrisonDefinition, (),
                      (name, category, amount, radius, sub_zones, group_size, kinds, extras,
                       spacing, operation_limit, seed, respawn, respawn_seconds, when, proximity))

struct Unit {
  std::string kind{};
  double x = 0;
  double z = 0;
  double facing = 0;  ///< degrees, from 0 up to 360

  bool operator==(const Unit&) const = default;
};
BOOST_DESCRIBE_STRUCT(Unit, (), (kind, x, z, facing))

struct Group {
  std::string name{};  ///< of its spawner: `job-J-group-G`
  double x = 0;
  double z = 0;
  std::vector<Unit> units{};

  bool operator==(const Group&) const = default;
};
BOOST_DESCRIBE_STRUCT(Group, (), (name, x, z, units))

enum class JobStatus : std::uint8_t { queued, running, completed, failed, cancelled };
BOOST_DESCRIBE_ENUM(JobStatus, queued, running, completed, failed, cancelled)

struct JobRecord {
  JobId job{};
  JobStatus status = JobStatus::queued;
  Time enqueued_at{};
  std::optional<Time> started_at{};
  std::optional<Time> finished_at{};
  std::optional<std::string> error{};  ///< why nothing could be placed
  std::string garrison{};
  std::string zone{};
  std::optional<std::string> side{};
  std::optional<std::string> town{};
  double x = 0;
  double z = 0;
  double radius = 0;
  std::int64_t requested = 0;  ///< extras included
  std::int64_t placed = 0;     ///< extras included
  bool spawned = false;
  std::vector<Group> groups{};

  bool operator==(const JobRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(JobRecord, (),
                      (job, status, enqueued_at, started_at, finished_at, error, garrison, zone,
                       side, town, x, z, radius, requested, placed, spawned, groups))

struct Town {
  std::string name{};
  double x = 0;
  double z = 0;
  double radius = 0;
  std::int64_t buildings = 0;
  std::vector<std::string> zones{};  ///< those it is paired with

  bool operator==(const Town&) const = default;
};
BOOST_DESCRIBE_STRUCT(Town, (), (name, x, z, radius, buildings, zones))

}  // namespace populace
