#pragma once

#include <map>
#include <utility>

#include "actors/router/entity_router.hpp"
#include "actors/router/order_sender.hpp"

namespace populace {

/// Checks the notices in a world's reports and in its attach, and sorts them by zone.
class ReportReader {
 public:
  ReportReader(Self self, const WorldTable& worlds, EntityRouter& entities, OrderSender& orders)
      : self_{std::move(self)}, worlds_{&worlds}, entities_{&entities}, orders_{&orders} {}

  void read(ConnectedWorld& world, WorldReport& report);
  /// From a world that has yet to attach, only removals and updates count. Its attach would bring
  /// the first too late for a `Sync`, and the second not at all.
  void read_before_attach(const ConnectedWorld& world, WorldReport& report);
  /// What a world that has just attached holds in each partition.
  std::map<PartitionId, Inventory> read(ConnectedWorld& world, const Attach& attach);

  /// While the store fails they wait here, one removal and one update for each entity. In a zone
  /// they would pile up, and a removal that waited there for a restart would not age.
  void hold(bool holding);

 private:
  /// Null unless all the notices are for one zone, and the router has no use for any.
  [[nodiscard]] ZoneRoute* only_route_of(const ConnectedWorld& world,
                                         const std::vector<Notice>& notices) const;
  /// Answers a notice whose ticket leads to none of the world's partitions.
  void answer_unroutable(ConnectedWorld& world, const Notice& notice, HoldScope for_stray);

  Self self_;
  const WorldTable* worlds_;
  EntityRouter* entities_;
  OrderSender* orders_;
  bool holding_ = false;
  std::map<Ticket, std::pair<RemoveEntity, Time>> held_removals_;  ///< and when each came
  std::map<Ticket, UpdateEntity> held_updates_;
};

}  // namespace populace
