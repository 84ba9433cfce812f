#include "src/service/ticket_ledger.hpp"

#include <algorithm>

namespace populace {
namespace {

/// No message takes this long. One that did would spawn a stray, which populace then recalls.
constexpr Duration longest_transit = std::chrono::minutes{5};

}  // namespace

bool TicketLedger::admit(const Ticket& ticket) {
  auto& slot = slot_of(ticket);
  if (ticket.generation <= slot.highest) {
    return false;
  }
  slot = {.highest = ticket.generation};
  return true;
}

void TicketLedger::hold(const Ticket& ticket, const NewEntity& made) {
  slot_of(ticket) = {.highest = ticket.generation, .entity = made.entity, .held = true};
  tickets_.insert_or_assign(made.entity, ticket);
  if (made.adjusted) {
    adjusted_.insert_or_assign(made.entity, *made.adjusted);
  }
}

void TicketLedger::give_up(const Ticket& ticket) {
  if (const auto entity = holder_of(ticket)) {
    tickets_.erase(*entity);
    adjusted_.erase(*entity);
    slot_of(ticket).held = false;
  }
}

std::optional<EntityId> TicketLedger::holder_of(const Ticket& ticket) const {
  const auto* slot = find(ticket);
  return slot != nullptr && slot->held ? std::optional{slot->entity} : std::nullopt;
}

EntityId TicketLedger::made_for(const Ticket& ticket) const {
  const auto* slot = find(ticket);
  return slot != nullptr ? slot->entity : EntityId{};
}

std::optional<Ticket> TicketLedger::ticket_of(EntityId entity) const {
  const auto ticket = tickets_.find(entity);
  return ticket == tickets_.end() ? std::nullopt : std::optional{ticket->second};
}

SpawnConfirmed TicketLedger::confirmation_of(EntityId entity) const {
  const auto pose = adjusted_.find(entity);
  return {.ticket = tickets_.at(entity),
          .entity = entity,
          .adjusted = pose == adjusted_.end() ? std::nullopt : std::optional{pose->second}};
}

std::vector<SpawnConfirmed> TicketLedger::live() const {
  std::vector<SpawnConfirmed> live;
  live.reserve(tickets_.size());
  for (const auto& entry : tickets_) {
    live.push_back(confirmation_of(entry.first));
  }
  std::ranges::sort(live, {}, &SpawnConfirmed::ticket);
  return live;
}

void TicketLedger::end_owner(const OwnerEnded& ended, Time now) {
  ended_.emplace_back(now, ended);
  for (; ended_.front().first + longest_transit <= now; ended_.pop_front()) {
    const auto [partition, life] = ended_.front().second;
    for (const auto run : runs_) {
      const auto owner = owners_.find({partition, life, run});
      if (owner != owners_.end() && has_no_entity(owner->second)) {
        owners_.erase(owner);
      }
    }
  }
}

void TicketLedger::begin_epoch() {
  erase_if(owners_, [](const auto& owner) { return has_no_entity(owner.second); });
  ended_.clear();
}

bool TicketLedger::has_no_entity(const Slots& slots) {
  return std::ranges::none_of(slots, &Slot::held);
}

TicketLedger::Slot& TicketLedger::slot_of(const Ticket& ticket) {
  auto& slots = owners_[{ticket.partition, ticket.life, ticket.run}];
  if (number(ticket.slot) >= slots.size()) {
    slots.resize(std::size_t{number(ticket.slot)} + 1);
    runs_.insert(ticket.run);
  }
  return slots[number(ticket.slot)];
}

const TicketLedger::Slot* TicketLedger::find(const Ticket& ticket) const {
  const auto owner = owners_.find({ticket.partition, ticket.life, ticket.run});
  if (owner == owners_.end() || number(ticket.slot) >= owner->second.size()) {
    return nullptr;
  }
  const auto& slot = owner->second[number(ticket.slot)];
  return slot.highest == ticket.generation ? &slot : nullptr;
}

}  // namespace populace
