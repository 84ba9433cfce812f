#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "actors/protocol/zones.hpp"
#include "actors/registry/home.hpp"
#include "actors/registry/links.hpp"

namespace populace {

struct Partition : PartitionRow {
  Child actor{};  ///< none while it waits to be restarted
  std::vector<ZoneInput> outbox{};
};

/// The registry's table of zones and instances, and its mail to their actors.
class Zones {
 public:
  Zones(Home& home, Links& links, PartitionRows& rows, GameClock clock);

  [[nodiscard]] Partition* find(PartitionId id);
  /// Not one that is closing.
  [[nodiscard]] Partition* find(const InstanceRef& place);
  /// A zone itself is always there. An instance must be active.
  Expected<Partition*> reach(const InstanceRef& place);
  [[nodiscard]] std::vector<Partition*> instances_of(const std::string& zone);
  [[nodiscard]] std::map<PartitionId, Partition>& all() { return partitions_; }

  Partition& open(const InstanceRef& place);
  void close(Partition& partition);
  void forget(PartitionId closed);
  void save(const Partition& partition) { home_->put(static_cast<const PartitionRow&>(partition)); }

  /// Starts the actor of a partition from its rows, without a world.
  void restart(Partition& partition, PartitionRows rows, std::vector<Assign> assignments);

  void send(Partition& partition, ZoneInput input);
  void send_notice(Partition& partition, Notice notice, const Request& request);
  /// Call it after `Home::flush`: no zone may commit an effect before its cause.
  void flush();

  [[nodiscard]] const FlagSnapshot& world_flags() const { return world_flags_; }
  void set_world_flag(const std::string& flag, bool value);
  void set_clock(const GameClock& clock);

 private:
  void launch(Partition& partition, ZoneStart start);

  Home* home_;
  Links* links_;
  std::map<PartitionId, Partition> partitions_;
  std::map<InstanceRef, Partition*> open_;
  std::vector<PartitionId> with_mail_;
  FlagSnapshot world_flags_;
  GameClock clock_;
};

}  // namespace populace
