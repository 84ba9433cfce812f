#pragma once

#include <map>
#include <utility>

#include "actors/router/world_table.hpp"
#include "src/rules/bookkeeping/entity_index.hpp"

namespace populace {

/// Attaches zones to their world: all of them when it has listed what it holds, or one that has a
/// new actor.
class InventorySender {
 public:
  InventorySender(Self self, RouterHost& host, const WorldTable& worlds, ZoneMailer& zones,
                  const EntityIndex& index)
      : self_{std::move(self)}, host_{&host}, worlds_{&worlds}, zones_{&zones}, index_{&index} {}

  void send(ConnectedWorld& world, std::map<PartitionId, Inventory> inventories);
  /// For a zone that has started again from its rows. Those have every order that the world was
  /// sent, and the world repeats what it has said since, so it need not list anything. False if it
  /// must all the same, because the rows were never reconciled with it.
  bool resume(const ConnectedWorld& world, ZoneRoute& route);

 private:
  [[nodiscard]] HoldScope hold_for(const Inventory& inventory) const;

  Self self_;
  RouterHost* host_;
  const WorldTable* worlds_;
  ZoneMailer* zones_;
  const EntityIndex* index_;
};

}  // namespace populace
