#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <cstdint>
#include <map>
#include <optional>
#include <populace/definitions.hpp>
#include <populace/garrison.hpp>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace populace {

/// Counts spawners, bosses, garrison templates, encounters, caps and scheduled flags.
struct WorldChanges {
  std::int64_t added = 0;
  std::int64_t updated = 0;
  std::int64_t removed = 0;
  // The first 1,000 of each.
  std::vector<std::string> added_names{};
  std::vector<std::string> updated_names{};
  std::vector<std::string> removed_names{};

  bool operator==(const WorldChanges&) const = default;
};
BOOST_DESCRIBE_STRUCT(WorldChanges, (),
                      (added, updated, removed, added_names, updated_names, removed_names))

/// Replaces the lists of `SpawnerOptions`, all or nothing. They are compared with what runs by
/// name: what is unchanged is not touched, and what was added at run time stays.
struct ApplyWorld {
  static constexpr std::string_view tag = "apply_world";
  // Leaving one out would remove all that it holds.
  static constexpr std::array required{"populations", "bosses", "garrisons"};
  using Result = WorldChanges;

  std::vector<SpawnerDefinition> populations{};
  std::vector<BossDefinition> bosses{};
  std::vector<GarrisonDefinition> garrisons{};
  bool dry_run = false;  ///< only counts

  // One that is absent is left as it is.
  std::optional<std::vector<ScheduleDefinition>> schedules{};
  std::optional<std::string> time_zone{};
  std::optional<std::map<std::string, std::int64_t>> caps{};
  std::optional<std::vector<EncounterDefinition>> encounters{};

  bool operator==(const ApplyWorld&) const = default;
};
BOOST_DESCRIBE_STRUCT(ApplyWorld, (),
                      (populations, bosses, garrisons, dry_run, schedules, time_zone, caps,
                       encounters))

/// One zone together with its instances.
struct ZoneStatus {
  std::string zone{};
  bool attached = false;  ///< a world takes its orders
  std::int64_t instances = 0;
  std::int64_t spawners = 0;  ///< sets, bosses and templates too
  std::int64_t target = 0;    ///< the slots of all of them
  std::int64_t alive = 0;
  std::int64_t players = 0;

  bool operator==(const ZoneStatus&) const = default;
};
BOOST_DESCRIBE_STRUCT(ZoneStatus, (), (zone, attached, instances, spawners, target, alive, players))

/// One node of a cluster.
struct NodeStatus {
  NodeId node{};
  std::string address{};  ///< where the other nodes reach it
  bool home = false;      ///< it runs the registry, the clock, the bosses and the jobs
  bool local = false;     ///< it is the one that was asked
  bool draining = false;
  std::vector<InstanceRef> zones{};  ///< those that it runs

  bool operator==(const NodeStatus&) const = default;
};
BOOST_DESCRIBE_STRUCT(NodeStatus, (), (node, address, home, local, draining, zones))

struct Status {
  std::vector<ZoneStatus> zones{};
  std::uint64_t last_event = 0;              ///< its `seq`
  std::int64_t open_requests = 0;            ///< commands that wait for an actor or a commit
  std::int64_t unfinished_jobs = 0;          ///< queued or running
  std::optional<std::string> store_error{};  ///< while the store fails
  std::optional<std::string> world_error{};  ///< if the options' lists were refused at the start
  std::vector<NodeStatus> nodes{};           ///< none outside a cluster

  bool operator==(const Status&) const = default;
};
BOOST_DESCRIBE_STRUCT(Status, (),
                      (zones, last_event, open_requests, unfinished_jobs, store_error, world_error,
                       nodes))

struct GetStatus {
  static constexpr std::string_view tag = "get_status";
  using Result = Status;

  bool operator==(const GetStatus&) const = default;
};
BOOST_DESCRIBE_STRUCT(GetStatus, (), ())

/// Moves all that a node runs to the other nodes, and is answered once that is done. Until it is
/// restarted, the node then only passes commands on.
struct DrainNode {
  static constexpr std::string_view tag = "drain_node";
  using Result = std::monostate;

  std::optional<NodeId> node{};  ///< else the one that is asked

  bool operator==(const DrainNode&) const = default;
};
BOOST_DESCRIBE_STRUCT(DrainNode, (), (node))

}  // namespace populace
