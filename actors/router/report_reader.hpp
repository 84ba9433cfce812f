#pragma once

#include <map>
#include <utility>

#include "actors/router/entity_router.hpp"
#include "actors/router/order_sender.hpp"

namespace populace {

/// Checks the notices in a world's reports and in its attach, and sorts them by zone.
class ReportReader {
 public:
  ReportReader(Log log, const WorldTable& worlds, EntityRouter& entities, OrderSender& orders)
      : log_{std::move(log)}, worlds_{&worlds}, entities_{&entities}, orders_{&orders} {}

  void read(ConnectedWorld& world, WorldReport& report);
  /// From a world that has yet to attach, only removals and updates count. Its attach would bring
  /// the first too late for a `Sync`, and the second not at all.
  void read_before_attach(const ConnectedWorld& world, WorldReport& report);
  /// What a world that has just attached holds in each partition.
  std::map<PartitionId, Inventory> read(ConnectedWorld& world, const Attach& attach);

  /// While the store fails, the updates of each entity are merged here, so that they cannot pile
  /// up.
  void hold_updates(bool hold);

 private:
  /// Drops what is out of range from a notice. False if all of it is to be ignored.
  bool sanitize(Notice& notice) const;
  /// Answers a notice whose ticket leads to none of the world's partitions.
  void answer_unroutable(ConnectedWorld& world, const Notice& notice);

  Log log_;
  const WorldTable* worlds_;
  EntityRouter* entities_;
  OrderSender* orders_;
  bool holds_updates_ = false;
  std::map<Ticket, UpdateEntity> held_updates_;
};

}  // namespace populace
