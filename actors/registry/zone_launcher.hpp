#pragma once

#include <map>
#include <set>

#include "actors/registry/home_partition.hpp"
#include "actors/router/zone_mailer.hpp"

namespace populace {

/// Starts the actors of partitions: in this process or, in a cluster, on the node that claims each.
class ZoneLauncher {
 public:
  ZoneLauncher(HomePartition& home, ZoneMailer& mailer) : home_{&home}, mailer_{&mailer} {}

  /// In a cluster it asks for a node, and `launch_if_new` does the rest.
  void launch_new(LaunchZone order);
  /// In a cluster the node has the rows.
  void relaunch(LaunchZone order, PartitionRows rows);
  /// Has a partition's rows read, after which it needs `relaunch`. Its last actor ran under
  /// `handed`.
  void wake(const PartitionRow& partition, Fence handed);
  void forget(PartitionId closed) { without_node_.erase(closed); }

  // -- in a cluster

  /// Asks for a node for a partition that was stored.
  void find_node_for(const PartitionRow& stored);
  /// A node has claimed the partition. False if that has run before, and so needs `relaunch`.
  bool launch_if_new(PartitionId partition, Fence fence);
  /// If it has yet to be claimed, it then needs `relaunch` as if it had run before.
  void cancel_launch(PartitionId partition) { unclaimed_new_.erase(partition); }
  /// Its mail waits from here on, until `relaunch`.
  void stop(PartitionId partition);
  /// Whether a stored partition has yet to be claimed, so that its dispatches are unknown.
  [[nodiscard]] bool any_unread() const { return !unread_.empty(); }
  /// Whether one that may have entities has no node.
  [[nodiscard]] bool any_without_node() const { return !without_node_.empty(); }

 private:
  void launch_here(LaunchZone order, PartitionRows rows);
  void launch_on_node(LaunchZone order);

  HomePartition* home_;
  ZoneMailer* mailer_;
  std::map<PartitionId, LaunchZone> unclaimed_new_;
  std::set<PartitionId> unread_;
  std::set<PartitionId> without_node_;
};

}  // namespace populace
