#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "actors/registry/player_positions.hpp"
#include "actors/registry/zone_launcher.hpp"
#include "actors/router/router.hpp"

namespace populace {

struct Partition : PartitionRow {
  ZoneRoute* route = nullptr;
  std::int64_t users = 0;         ///< the owners and anchors that keep a zone open
  std::uint64_t empty_check = 0;  ///< raised whenever the answer to an `AwaitEmpty` is outdated
};

/// Opens and closes the partitions of zones and instances, and keeps their actors told of the
/// clock and the world's flags.
class Zones {
 public:
  Zones(HomePartition& home, Router& router, ZoneLauncher& launcher, const PlayerPositions& players,
        PartitionRows& rows, GameClock clock);

  [[nodiscard]] Partition* find(PartitionId id);
  /// Not one that is closing.
  [[nodiscard]] Partition* find(const InstanceRef& place);
  /// A zone itself is always active, though it has a partition only while it holds something.
  [[nodiscard]] Expected<void> check_active(const InstanceRef& place) const;
  [[nodiscard]] std::vector<Partition*> instances_of(const std::string& zone);
  [[nodiscard]] std::map<PartitionId, Partition>& all() { return partitions_; }

  /// Opens a zone, or keeps it open. After as many `release`s it closes, once its actor has no
  /// spawner, set or flag. Neither does anything to an instance.
  void retain(const InstanceRef& place);
  void release(const InstanceRef& place);

  Partition& open(const InstanceRef& place);
  void close(Partition& partition);
  /// Its actor has ended, and its rows are dropped.
  void forget(PartitionId closed);
  void save(const Partition& partition) { home_->put(static_cast<const PartitionRow&>(partition)); }

  /// Starts the actor of a partition from its rows, without a world. In a cluster, the node that
  /// has claimed it under `fence` has the rows.
  void restart(Partition& partition, PartitionRows rows, std::vector<Assign> assignments,
               Fence fence);

  void send(const Partition& partition, ZoneInput input) {
    router_->zones().send(*partition.route, std::move(input));
  }
  void send_throttled(const Partition& partition, ZoneInput input, std::int64_t slots) {
    router_->zones().send_throttled(*partition.route, std::move(input), slots);
  }

  [[nodiscard]] const FlagSnapshot& world_flags() const { return world_flags_; }
  void set_world_flag(const std::string& flag, bool value);
  void set_clock(const GameClock& clock);

 private:
  Partition& add(const PartitionRow& row);
  [[nodiscard]] LaunchZone launch_order(const Partition& partition) const;
  void send_players(const Partition& partition);
  void close_if_empty(Partition& partition);

  HomePartition* home_;
  Router* router_;
  ZoneLauncher* launcher_;
  const PlayerPositions* players_;
  std::map<PartitionId, Partition> partitions_;
  std::map<InstanceRef, Partition*> open_;
  FlagSnapshot world_flags_;
  GameClock clock_;
};

}  // namespace populace
