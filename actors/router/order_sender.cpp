#include "actors/router/order_sender.hpp"

#include <populace/caf_types.hpp>

namespace populace {

void OrderSender::send(PartitionId from, Orders orders) {
  auto* world = worlds_->attached_at(orders.epoch);
  if (world == nullptr || worlds_->is_anothers(*world, from)) {
    return;
  }
  if (!world->unresolved.empty()) {
    std::erase_if(orders.orders, [&](const Order& order) {
      const auto* spawn = std::get_if<SpawnOrder>(&order);
      if (spawn != nullptr) {
        world->held_orders.emplace(spawn->ticket, *spawn);
      }
      return spawn != nullptr;
    });
  }
  send_now(*world, std::move(orders.orders));
}

void OrderSender::acknowledge(const ConnectedWorld& world, const Ticket& ticket, EntityId entity) {
  host_->order_after_commit(world.attachment->epoch,
                            RemovalAcknowledged{.ticket = ticket, .entity = entity});
}

void OrderSender::note(const IndexUpdate& update) {
  for (auto& world : worlds_->all()) {
    if (update.ownership != Ownership::stray) {
      resolve(world, update.ticket);
    } else if (world.attachment && worlds_->route_of(world, update.ticket.partition) != nullptr) {
      recall_stray(world, update.ticket, update.entity);
    }
  }
}

void OrderSender::note_closed(PartitionId partition) {
  for (auto& world : worlds_->all()) {
    for (auto next = world.unresolved.lower_bound({.partition = partition});
         next != world.unresolved.end() && next->first.partition == partition; ++next) {
      recall_stray(world, next->first, next->second);
    }
  }
}

void OrderSender::recall_stray(ConnectedWorld& world, const Ticket& ticket, EntityId entity) {
  if (world.strays.emplace(ticket, entity).second) {
    host_->order_after_commit(world.attachment->epoch,
                              RecallOrder{.ticket = ticket, .entity = entity});
  }
}

bool OrderSender::note_recalled(ConnectedWorld& world, const Ticket& ticket) {
  if (world.strays.erase(ticket) == 0) {
    return false;
  }
  resolve(world, ticket);
  return true;
}

void OrderSender::resend_recalls(const ConnectedWorld& world) const {
  std::vector<Order> recalls;
  recalls.reserve(world.strays.size());
  for (const auto& [ticket, entity] : world.strays) {
    recalls.emplace_back(RecallOrder{.ticket = ticket, .entity = entity});
  }
  send_now(world, std::move(recalls));
}

void OrderSender::resolve(ConnectedWorld& world, const Ticket& ticket) {
  if (world.unresolved.erase(ticket) == 0 || !world.unresolved.empty()) {
    return;
  }
  std::vector<Order> orders;
  for (auto& [held_ticket, order] : std::exchange(world.held_orders, {})) {
    if (worlds_->route_of(world, held_ticket.partition) != nullptr) {
      orders.emplace_back(std::move(order));
    }
  }
  send_now(world, std::move(orders));
}

void OrderSender::send_now(const ConnectedWorld& world, std::vector<Order> orders) const {
  if (!orders.empty()) {
    self_.send(world.actor, Orders{.epoch = world.attachment->epoch, .orders = std::move(orders)});
  }
}

}  // namespace populace
