#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "src/rules/owners/owner_setup.hpp"

namespace populace {

/// Whose spawn orders are held back, so that nothing is refilled beside a stray.
enum class HoldScope : std::uint8_t {
  nothing,
  partition,
  world,  ///< for a ticket that may be of another state file, whose partitions are other zones
};

/// What is left to do after a world's attach, by partition: the inventories that zones have yet to
/// reconcile, the strays that the world has yet to despawn, and the orders that wait for those.
class Reconciliation {
 public:
  struct Pending {
    Inventory inventory{};
    Time since{};
    HoldScope hold = HoldScope::partition;
  };
  struct Stray {
    EntityId entity{};
    HoldScope hold = HoldScope::nothing;
  };

  /// A zone is being sent this inventory.
  void begin(PartitionId partition, const Inventory& inventory, HoldScope hold, Time now);
  /// Its zone is done with it. Unless that is `complete`, it stays unreconciled but holds nothing.
  void end(PartitionId partition, bool complete);
  /// The partition is closed, or is another world's.
  void forget(PartitionId partition);
  [[nodiscard]] const std::set<PartitionId>& unreconciled() const { return unreconciled_; }
  /// Null unless it holds orders. The world has then spawned nothing there since it listed this, so
  /// the zone may be sent it again.
  [[nodiscard]] const Pending* pending(PartitionId partition) const;

  /// False if it is known already.
  bool add_stray(const Ticket& ticket, Stray stray);
  void remove_stray(const Ticket& ticket);
  [[nodiscard]] const std::map<Ticket, Stray>& strays() const { return strays_; }

  [[nodiscard]] bool holds_world() const { return world_holds_ > 0; }
  [[nodiscard]] bool holds(PartitionId partition) const {
    return holds_world() || partition_holds_.contains(partition);
  }
  /// Takes the spawn orders out of `orders`.
  void hold_spawns(std::vector<Order>& orders);
  /// Appends those of one partition to `orders`.
  void release_spawns(PartitionId partition, std::vector<Order>& orders);

 private:
  void count(PartitionId partition, HoldScope hold, std::int64_t change);

  std::set<PartitionId> unreconciled_;
  std::map<PartitionId, Pending> pending_;
  std::map<Ticket, Stray> strays_;
  std::int64_t world_holds_ = 0;
  std::map<PartitionId, std::int64_t> partition_holds_;
  std::map<Ticket, SpawnOrder> held_;
};

}  // namespace populace
