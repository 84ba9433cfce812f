#include "actors/router/inventory_sender.hpp"

#include <algorithm>
#include <iterator>

namespace populace {

void InventorySender::send(ConnectedWorld& world, std::map<PartitionId, Inventory> inventories) {
  for (auto* route : worlds_->routes_of(world)) {
    auto& inventory = inventories[route->partition];
    inventory.attachment = *world.attachment;
    world.reconciliation.begin(route->partition, inventory, hold_for(inventory), self_.now());
    route->sent_removals.clear();
    const auto to_fill = host_->slots_in(route->place) - std::ssize(inventory.live);
    if (inventory.removals.empty()) {
      zones_->send_throttled(*route, std::move(inventory), std::max<std::int64_t>(to_fill, 0));
    } else {
      zones_->send(*route, std::move(inventory));  // a `Sync` would overtake it if it were delayed
    }
  }
}

bool InventorySender::resume(const ConnectedWorld& world, ZoneRoute& route) {
  Inventory inventory{.attachment = *world.attachment, .resumes = true};
  if (const auto* pending = world.reconciliation.pending(route.partition)) {
    inventory = pending->inventory;
    for (auto& removal : inventory.removals) {
      removal.seconds_ago += to_seconds(self_.now() - pending->since);
    }
  } else if (world.reconciliation.unreconciled().contains(route.partition)) {
    return false;
  }
  std::ranges::move(zones_->take_unacknowledged(route), std::back_inserter(inventory.removals));
  zones_->send(route, std::move(inventory));
  return true;
}

HoldScope InventorySender::hold_for(const Inventory& inventory) const {
  const auto is_of_this_state = [&](const SpawnConfirmed& live) {
    return live.ticket.run == self_.settings().run || index_->find(live.entity) == live.ticket;
  };
  if (!std::ranges::all_of(inventory.live, is_of_this_state)) {
    return HoldScope::world;
  }
  // A node may be lost with the inventory, which can be repeated only if nothing was spawned since.
  return inventory.live.empty() && !zones_->in_cluster() ? HoldScope::nothing
                                                         : HoldScope::partition;
}

}  // namespace populace
