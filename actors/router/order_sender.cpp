#include "actors/router/order_sender.hpp"

#include <populace/caf_types.hpp>

namespace populace {

void OrderSender::send(PartitionId from, Orders orders) {
  auto* world = worlds_->attached_at(orders.epoch);
  if (world == nullptr || worlds_->is_anothers(*world, from)) {
    return;
  }
  if (world->reconciliation.holds(from)) {
    world->reconciliation.hold_spawns(orders.orders);
  }
  send_through_window(*world, std::move(orders.orders));
}

void OrderSender::allow_bypass(const ConnectedWorld& world, ZoneRoute& route) {
  if (route.on_node && !world.reconciliation.holds(route.partition)) {
    zones_->send_to_hub_after_mail(route, AllowBypass{.partition = route.partition,
                                                      .world = world.actor,
                                                      .attachment = *world.attachment});
  }
}

void OrderSender::acknowledge(const ConnectedWorld& world, const Ticket& ticket, EntityId entity) {
  host_->order_after_commit(world.attachment->epoch,
                            RemovalAcknowledged{.ticket = ticket, .entity = entity});
}

template <class Change>
void OrderSender::release_after(ConnectedWorld& world, PartitionId partition, Change change) {
  auto& reconciliation = world.reconciliation;
  const bool all_were_held = reconciliation.holds_world();
  const bool was_held = reconciliation.holds(partition);
  change();
  if (!was_held || reconciliation.holds_world()) {
    return;
  }
  const auto routes =
      all_were_held ? worlds_->routes_of(world) : std::vector{worlds_->route_of(world, partition)};
  std::vector<Order> orders;
  for (auto* route : routes) {
    if (route != nullptr && !reconciliation.holds(route->partition)) {
      reconciliation.release_spawns(route->partition, orders);
      allow_bypass(world, *route);
    }
  }
  send_through_window(world, std::move(orders));
}

void OrderSender::note_stray(const IndexUpdate& update) {
  const auto partition = update.ticket.partition;
  for (auto& world : worlds_->all()) {
    if (world.attachment && worlds_->route_of(world, partition) != nullptr) {
      const auto* pending = world.reconciliation.pending(partition);
      recall_stray(world, update.ticket,
                   {update.entity, pending == nullptr ? HoldScope::nothing : pending->hold});
    }
  }
}

void OrderSender::note_reconciled(PartitionId partition, Reconciled reconciled) {
  if (auto* world = worlds_->attached_at(reconciled.epoch)) {
    release_after(*world, partition,
                  [&] { world->reconciliation.end(partition, reconciled.complete); });
  }
}

void OrderSender::note_closed(PartitionId partition) {
  for (auto& world : worlds_->all()) {
    if (const auto* pending = world.reconciliation.pending(partition)) {
      for (const auto& live : pending->inventory.live) {
        recall_stray(world, live.ticket, {live.entity, pending->hold});
      }
    }
    release_after(world, partition, [&] { world.reconciliation.forget(partition); });
  }
}

void OrderSender::note_zones_taken(const ConnectedWorld& newcomer) {
  ZonesTaken taken;
  for (const auto* route : worlds_->routes_of(newcomer)) {
    taken.partitions.push_back(route->partition);
  }
  for (auto& world : worlds_->all()) {
    if (&world == &newcomer || !world.attachment || taken.partitions.empty()) {
      continue;
    }
    for (const auto partition : taken.partitions) {
      release_after(world, partition, [&] { world.reconciliation.forget(partition); });
      world.window.drop_waiting_spawns(partition);
    }
    if (zones_->in_cluster()) {
      self_.send(world.actor, taken);
    }
  }
}

void OrderSender::recall_stray(ConnectedWorld& world, const Ticket& ticket,
                               Reconciliation::Stray stray) {
  if (world.reconciliation.add_stray(ticket, stray)) {
    host_->order_after_commit(world.attachment->epoch,
                              RecallOrder{.ticket = ticket, .entity = stray.entity});
  }
}

bool OrderSender::note_recalled(ConnectedWorld& world, const Ticket& ticket) {
  if (!world.reconciliation.strays().contains(ticket)) {
    return false;
  }
  release_after(world, ticket.partition, [&] { world.reconciliation.remove_stray(ticket); });
  return true;
}

void OrderSender::resend_recalls(ConnectedWorld& world) const {
  std::vector<Order> recalls;
  recalls.reserve(world.reconciliation.strays().size());
  for (const auto& [ticket, stray] : world.reconciliation.strays()) {
    recalls.emplace_back(RecallOrder{.ticket = ticket, .entity = stray.entity});
  }
  send_through_window(world, std::move(recalls));
}

void OrderSender::note_answers(ConnectedWorld& world, const std::vector<Notice>& notices) const {
  if (!world.window.empty()) {
    world.window.note(notices, self_.now());
    release(world);
  }
}

void OrderSender::release(ConnectedWorld& world) const {
  send_now(world, world.window.release(self_.now()));
}

void OrderSender::pass_on(const RepeatProbe& probe) const {
  const auto* route = zones_->find(probe.partition);
  const auto* world = route == nullptr ? nullptr : worlds_->attached_to(route->place.zone);
  if (world != nullptr && zones_->in_cluster()) {
    self_.send(world->actor, probe);  // in a cluster, the window is at the front
  } else if (world != nullptr && !world->window.has_waiting(probe.partition)) {
    return_to_zone(probe);
  }
}

void OrderSender::return_to_zone(const RepeatProbe& probe) const {
  if (auto* route = zones_->find(probe.partition)) {
    zones_->send(*route, probe);
  }
}

void OrderSender::send_through_window(ConnectedWorld& world, std::vector<Order> orders) const {
  world.window.admit(orders, self_.now());
  send_now(world, std::move(orders));
}

void OrderSender::send_now(const ConnectedWorld& world, std::vector<Order> orders) const {
  if (!orders.empty()) {
    self_.send(world.actor, Orders{.epoch = world.attachment->epoch, .orders = std::move(orders)});
  }
}

}  // namespace populace
