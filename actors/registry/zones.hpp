#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "actors/protocol/zones.hpp"
#include "actors/registry/home.hpp"
#include "actors/registry/links.hpp"
#include "actors/registry/player_positions.hpp"

namespace populace {

struct Partition : PartitionRow {
  Child actor{};  ///< none while it waits to be restarted
  std::vector<ZoneInput> outbox{};
  std::int64_t slots_in_outbox = 0;
  bool urgent = false;            ///< not all of its outbox was sent in turn
  bool in_line = false;           ///< its outbox waits for a later wave, or for urgent mail
  std::int64_t users = 0;         ///< the owners and anchors that keep a zone open
  std::uint64_t empty_check = 0;  ///< raised whenever the answer to an `AwaitEmpty` is outdated

  // In a cluster, a node runs the actor.
  bool hosted = false;
  std::optional<LaunchZone> birth{};  ///< of a new one, until a node has claimed it
};

/// The registry's table of zones and instances, and its mail to their actors.
class Zones {
 public:
  Zones(Home& home, Links& links, const PlayerPositions& players, PartitionRows& rows,
        GameClock clock);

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
  void forget(PartitionId closed);
  void save(const Partition& partition) { home_->put(static_cast<const PartitionRow&>(partition)); }

  /// Starts the actor of a partition from its rows, without a world. In a cluster, the node that
  /// has claimed it under `fence` has the rows.
  void restart(Partition& partition, PartitionRows rows, std::vector<Assign> assignments,
               Fence fence);

  // zones_hosting.cpp: in a cluster
  /// Asks for a node for each stored partition.
  void place_all();
  /// Keeps its mail from now on, until it is restarted.
  void unhost(Partition& partition);
  /// Starts a new partition on the node that has claimed it.
  void bring_to_life(Partition& partition, Fence fence);
  /// Whether one has yet to be claimed since this registry started, and so has unheard news.
  [[nodiscard]] bool any_unread() const { return !unread_.empty(); }
  /// Whether one that may have entities has no node.
  [[nodiscard]] bool any_unhosted() const { return !unhosted_.empty(); }

  void send(Partition& partition, ZoneInput input);
  /// For input that sets so many `slots` to work at once. Past a wave's worth of those, zones wait
  /// in line, so that the steps and orders of a large world are never all in memory together.
  void send_in_turn(Partition& partition, ZoneInput input, std::int64_t slots);
  [[nodiscard]] bool any_in_line() const { return !line_.empty(); }
  void next_wave();
  void send_notice(Partition& partition, Notice notice, const Request& request);
  void send_barrier(Partition& partition, const Request& request);
  /// Call it after `Home::flush`: no zone may commit an effect before its cause.
  void flush();

  [[nodiscard]] const FlagSnapshot& world_flags() const { return world_flags_; }
  void set_world_flag(const std::string& flag, bool value);
  void set_clock(const GameClock& clock);

 private:
  Partition& add(const PartitionRow& row);
  void send_players(Partition& partition);
  void close_if_empty(Partition& partition);
  void launch(Partition& partition, ZoneStart start);
  [[nodiscard]] LaunchZone launch_order(const Partition& partition) const;
  void host(Partition& partition, LaunchZone order);
  void post_outbox(Partition& partition);

  Home* home_;
  Links* links_;
  const PlayerPositions* players_;
  std::map<PartitionId, Partition> partitions_;
  boost::unordered_flat_map<PartitionId, Partition*> by_id_;
  std::map<InstanceRef, Partition*> open_;
  std::vector<PartitionId> with_mail_;
  std::deque<PartitionId> line_;
  std::set<PartitionId> unread_;
  std::set<PartitionId> unhosted_;
  FlagSnapshot world_flags_;
  GameClock clock_;
};

}  // namespace populace
