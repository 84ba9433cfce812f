#pragma once

#include <utility>
#include <vector>

#include "actors/router/world_table.hpp"

namespace populace {

/// Sends committed orders to worlds, and has them despawn their strays.
class OrderSender {
 public:
  OrderSender(Self self, RouterHost& host, WorldTable& worlds)
      : self_{std::move(self)}, host_{&host}, worlds_{&worlds} {}

  /// Drops them if their epoch has ended, or the partition has gone to another world.
  void send(PartitionId from, Orders orders);
  /// For a removal that has no owner to acknowledge it.
  void acknowledge(const ConnectedWorld& world, const Ticket& ticket, EntityId entity);

  /// An owner has said whether a ticket is its own. If it is not, the entity is a stray.
  void note(const IndexUpdate& update);
  /// The tickets that a closed partition has said nothing about are strays.
  void note_closed(PartitionId partition);
  void recall_stray(ConnectedWorld& world, const Ticket& ticket, EntityId entity);
  /// False if the ticket was no stray's.
  bool note_recalled(ConnectedWorld& world, const Ticket& ticket);
  void resend_recalls(const ConnectedWorld& world) const;

 private:
  void resolve(ConnectedWorld& world, const Ticket& ticket);
  void send_now(const ConnectedWorld& world, std::vector<Order> orders) const;

  Self self_;
  RouterHost* host_;
  WorldTable* worlds_;
};

}  // namespace populace
