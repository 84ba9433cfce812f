#pragma once

#include <map>
#include <optional>
#include <set>
#include <utility>

#include "actors/registry/owners.hpp"
#include "actors/registry/players.hpp"

namespace populace {

/// Activates and deactivates instances, and keeps those that may come back.
///
/// A kept instance is suspended until the world has none of its entities. Then its actors end, and
/// it is asleep: only rows. It always comes back from those, as a zone does after a failure.
class Instances {
 public:
  struct Parts {
    HomePartition* home = nullptr;
    Router* router = nullptr;
    ZoneLauncher* launcher = nullptr;
    Zones* zones = nullptr;
    Owners* owners = nullptr;
    Players* players = nullptr;
  };

  Instances(Parts parts, PartitionRows& rows);

  Handled on(const ActivateInstance& command, const Request& request);
  Handled on(const DeactivateInstance& command, const Request& request);
  Expected<void> activate(const InstanceRef& place);
  void forget(const InstanceRef& place);
  /// Whether it is active or kept.
  [[nodiscard]] bool exists(const InstanceRef& place) const;

  /// For a partition whose actor has started from its rows.
  void suspend_if_kept(Partition& partition) const;
  void note_drained(Partition& partition) const;
  void note_asleep(Partition& partition);

  [[nodiscard]] std::optional<Time> next_expiry() const;
  void expire(Time now);

 private:
  void keep(const InstanceRef& place, Time until);
  /// Ends an instance's keeping, and wakes it if it is asleep. Null if it was not kept.
  Partition* take_kept(const InstanceRef& place);

  Parts parts_;
  std::map<InstanceRef, PartitionRow> kept_;  ///< a row is up to date only while it is asleep
  std::set<std::pair<Time, InstanceRef>> expiries_;
};

}  // namespace populace
