#pragma once

#include <utility>
#include <vector>

#include "actors/protocol/commits.hpp"
#include "actors/router/world_table.hpp"

namespace populace {

/// Sends committed orders to worlds, and has them despawn their strays.
class OrderSender {
 public:
  OrderSender(Self self, RouterHost& host, WorldTable& worlds, ZoneMailer& zones)
      : self_{std::move(self)}, host_{&host}, worlds_{&worlds}, zones_{&zones} {}

  /// Drops them if their epoch has ended, or the partition has gone to another world.
  void send(PartitionId from, Orders orders);
  /// Lets a zone's node send them itself, unless they are held.
  void allow_bypass(const ConnectedWorld& world, ZoneRoute& route);
  /// For a removal that has no owner to acknowledge it.
  void acknowledge(const ConnectedWorld& world, const Ticket& ticket, EntityId entity);

  /// An owner has said that no slot holds the ticket.
  void note_stray(const IndexUpdate& update);
  void note_reconciled(PartitionId partition, Reconciled reconciled);
  /// What a world has listed there, and the zone has not reconciled, are strays.
  void note_closed(PartitionId partition);
  /// The other worlds stop waiting for its zones, and get no more of their spawn orders.
  void note_zones_taken(const ConnectedWorld& newcomer);
  void recall_stray(ConnectedWorld& world, const Ticket& ticket, Reconciliation::Stray stray);
  /// False if the ticket was no stray's.
  bool note_recalled(ConnectedWorld& world, const Ticket& ticket);
  void resend_recalls(ConnectedWorld& world) const;

  /// Frees the room of the orders that the notices answer.
  void note_answers(ConnectedWorld& world, const std::vector<Notice>& notices) const;
  /// Sends the waiting orders that have room in the world's window.
  void release(ConnectedWorld& world) const;
  /// Passes a probe on behind its zone's orders, or else returns it.
  void pass_on(const RepeatProbe& probe) const;
  void return_to_zone(const RepeatProbe& probe) const;

 private:
  /// Makes a change that concerns one partition, and sends the orders that are then held no more.
  template <class Change>
  void release_after(ConnectedWorld& world, PartitionId partition, Change change);
  void send_through_window(ConnectedWorld& world, std::vector<Order> orders) const;
  void send_now(const ConnectedWorld& world, std::vector<Order> orders) const;

  Self self_;
  RouterHost* host_;
  WorldTable* worlds_;
  ZoneMailer* zones_;
};

}  // namespace populace
