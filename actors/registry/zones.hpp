#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "actors/registry/player_feed.hpp"
#include "actors/registry/world_flags.hpp"
#include "actors/registry/zone_launcher.hpp"
#include "actors/router/router.hpp"

namespace populace {

struct Partition : PartitionRow {
  ZoneRoute* route = nullptr;
  std::int64_t users = 0;         ///< the owners and anchors that keep a zone open
  std::uint64_t empty_check = 0;  ///< raised whenever the answer to an `AwaitEmpty` is outdated
  Fence fence{};                  ///< in a cluster, under which its actor runs
  bool suspended = false;         ///< its actor has been sent `Suspend`
  bool drained = false;           ///< and has answered that the world has none of its entities
};

/// Opens and closes the partitions of zones and instances, and keeps their actors told of the
/// clock and the world's flags.
class Zones {
 public:
  Zones(HomePartition& home, Router& router, ZoneLauncher& launcher, const PlayerPositions& players,
        WorldFlags& flags, PartitionRows& rows, GameClock clock);

  [[nodiscard]] Partition* find(PartitionId id);
  /// Not one that is closing or kept.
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
  /// Says whether an instance can be found by its place. One that is kept cannot.
  void set_active(Partition& partition, bool active);
  /// For a stored partition. It has no actor yet, and is not active.
  Partition& add(const PartitionRow& row);
  /// Its actor has ended, and it is to have no other.
  void remove(PartitionId partition);
  void save(const Partition& partition) { home_->put(static_cast<const PartitionRow&>(partition)); }

  /// Starts the actor of a partition from its rows, which in a cluster its node has. It gets a
  /// world at once only if it is drained, and so has nothing to reconcile.
  void restart(Partition& partition, PartitionRows rows, std::vector<Assign> assignments);

  void send(const Partition& partition, ZoneInput input);
  void send_throttled(const Partition& partition, ZoneInput input, std::int64_t slots) {
    router_->zones().send_throttled(*partition.route, std::move(input), slots);
  }

  void broadcast(const ZoneInput& input);

  [[nodiscard]] PlayerFeed& player_feed() { return player_feed_; }
  [[nodiscard]] WorldFlags& world_flags() { return *flags_; }
  void set_world_flag(const std::string& flag, FlagValue value);
  void set_clock(const GameClock& clock);

 private:
  [[nodiscard]] LaunchZone launch_order(const Partition& partition) const;
  void close_if_empty(Partition& partition);

  HomePartition* home_;
  Router* router_;
  ZoneLauncher* launcher_;
  PlayerFeed player_feed_;
  WorldFlags* flags_;
  std::map<PartitionId, Partition> partitions_;
  std::map<InstanceRef, Partition*> open_;
  GameClock clock_;
};

}  // namespace populace
