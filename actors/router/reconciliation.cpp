#include "actors/router/reconciliation.hpp"

#include <utility>

namespace populace {

void Reconciliation::begin(PartitionId partition, const Inventory& inventory, HoldScope hold,
                           Time now) {
  unreconciled_.insert(partition);
  if (hold != HoldScope::nothing) {
    pending_.emplace(partition, Pending{.inventory = inventory, .since = now, .hold = hold});
    count(partition, hold, 1);
  }
}

void Reconciliation::end(PartitionId partition, bool complete) {
  if (const auto ended = pending_.extract(partition)) {
    count(partition, ended.mapped().hold, -1);
  }
  if (complete) {
    unreconciled_.erase(partition);
  }
}

void Reconciliation::forget(PartitionId partition) {
  end(partition, true);
  std::vector<Order> dropped;
  release_spawns(partition, dropped);
}

const Reconciliation::Pending* Reconciliation::pending(PartitionId partition) const {
  const auto found = pending_.find(partition);
  return found == pending_.end() ? nullptr : &found->second;
}

bool Reconciliation::add_stray(const Ticket& ticket, Stray stray) {
  const bool is_new = strays_.emplace(ticket, stray).second;
  if (is_new) {
    count(ticket.partition, stray.hold, 1);
  }
  return is_new;
}

void Reconciliation::remove_stray(const Ticket& ticket) {
  if (const auto removed = strays_.extract(ticket)) {
    count(ticket.partition, removed.mapped().hold, -1);
  }
}

void Reconciliation::hold_spawns(std::vector<Order>& orders) {
  for (auto& order : orders) {
    if (auto* spawn = std::get_if<SpawnOrder>(&order)) {
      const auto ticket = spawn->ticket;
      held_.try_emplace(ticket, std::move(*spawn));
    }
  }
  std::erase_if(orders,
                [](const Order& order) { return std::holds_alternative<SpawnOrder>(order); });
}

void Reconciliation::release_spawns(PartitionId partition, std::vector<Order>& orders) {
  for (auto next = held_.lower_bound({.partition = partition});
       next != held_.end() && next->first.partition == partition; next = held_.erase(next)) {
    orders.emplace_back(std::move(next->second));
  }
}

void Reconciliation::count(PartitionId partition, HoldScope hold, std::int64_t change) {
  if (hold == HoldScope::world) {
    world_holds_ += change;
  } else if (hold == HoldScope::partition) {
    partition_holds_[partition] += change;
    if (partition_holds_[partition] == 0) {
      partition_holds_.erase(partition);
    }
  }
}

}  // namespace populace
