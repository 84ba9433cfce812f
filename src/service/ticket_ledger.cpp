#include "src/service/ticket_ledger.hpp"

#include <algorithm>
#include <populace/limits.hpp>

namespace populace {
namespace {

/// No message takes this long. One that did would spawn a stray, which populace then recalls.
constexpr Duration longest_transit = std::chrono::minutes{5};

}  // namespace

bool TicketLedger::admit(const Ticket& ticket) {
  auto& slot = slot_at(place_for(ticket));
  if (ticket.generation <= slot.highest()) {
    return false;
  }
  if (slot.held) {
    give_up(slot.entity);  // populace already knows that it is gone
  }
  slot = {.generation = number(ticket.generation) & Slot::most};
  return true;
}

void TicketLedger::hold(const Ticket& ticket, const NewEntity& made) {
  const auto place = place_for(ticket);
  auto& slot = slot_at(place);
  if (slot.held) {
    give_up(slot.entity);  // first, as `places_` finds the slot by this entity
  }
  slot = {
      .generation = number(ticket.generation) & Slot::most, .held = true, .entity = made.entity};
  places_.insert(place);
  if (made.adjusted) {
    adjusted_.insert_or_assign(made.entity, *made.adjusted);
  }
}

void TicketLedger::give_up(const Ticket& ticket) {
  if (const auto entity = holder_of(ticket)) {
    give_up(*entity);
  }
}

void TicketLedger::give_up(EntityId entity) {
  if (const auto found = places_.find(entity); found != places_.end()) {
    slot_at(*found).held = false;
    places_.erase(found);
    adjusted_.erase(entity);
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
  const auto found = places_.find(entity);
  if (found == places_.end()) {
    return std::nullopt;
  }
  const auto& [partition, life, run] = pages_.key_at(found->page());
  const auto generation = pages_.at(found->page())[found->slot()].highest();
  return Ticket{partition, life, SlotIndex{found->slot()}, generation, run};
}

SpawnConfirmed TicketLedger::confirmation_of(EntityId entity) const {
  const auto pose = adjusted_.find(entity);
  return {.ticket = *ticket_of(entity),
          .entity = entity,
          .adjusted = pose == adjusted_.end() ? std::nullopt : std::optional{pose->second}};
}

std::vector<SpawnConfirmed> TicketLedger::live() const {
  std::vector<SpawnConfirmed> live;
  live.reserve(places_.size());
  for (const auto place : places_) {
    live.push_back(confirmation_of(EntityAt{&pages_}(place)));
  }
  std::ranges::sort(live, {}, &SpawnConfirmed::ticket);
  return live;
}

void TicketLedger::end_owner(const OwnerEnded& ended, Time now) {
  ended_.emplace_back(now, ended);
  for (; ended_.front().first + longest_transit <= now; ended_.pop_front()) {
    const auto [partition, life] = ended_.front().second;
    for (const auto run : runs_) {
      pages_.erase_if({partition, life, run}, holds_nothing);
    }
  }
}

void TicketLedger::begin_epoch() {
  pages_.erase_if(holds_nothing);
  ended_.clear();
}

bool TicketLedger::holds_nothing(const Page& page) {
  return std::ranges::none_of(page, [](const Slot& slot) { return slot.held; });
}

TicketLedger::Place TicketLedger::place_for(const Ticket& ticket) {
  static_assert(limits::count <= 1 << Place::slot_bits);
  const auto [page, is_new] = pages_.try_emplace({ticket.partition, ticket.life, ticket.run});
  if (is_new) {
    runs_.insert(ticket.run);
  }
  auto& slots = pages_.at(page);
  if (const std::size_t needed = std::size_t{number(ticket.slot)} + 1; needed > slots.size()) {
    slots.reserve(needed > slots.capacity() ? needed + needed / 4 : 0);  // doubling wastes too much
    slots.resize(needed);
  }
  return {page, ticket.slot};
}

const TicketLedger::Slot* TicketLedger::find(const Ticket& ticket) const {
  const auto page = pages_.find({ticket.partition, ticket.life, ticket.run});
  if (!page || number(ticket.slot) >= pages_.at(*page).size()) {
    return nullptr;
  }
  const auto& slot = pages_.at(*page)[number(ticket.slot)];
  return slot.highest() == ticket.generation ? &slot : nullptr;
}

}  // namespace populace
