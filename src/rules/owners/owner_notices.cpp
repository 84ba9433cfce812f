// How an owner handles the world's notices. Any of them may be late, repeated or out of order.

#include <utility>

#include "src/rules/owners/owner.hpp"

namespace populace {
namespace {

/// A kill that overtakes such a despawn still counts. After any other, the slot's future is
/// settled.
bool is_by_rule(const Dismissal& dismissal) {
  using enum DespawnReason;
  const auto reason = dismissal.despawn;
  return dismissal.remember || reason == closed || reason == unloaded || reason == expired ||
         reason == left_behind;
}

}  // namespace

void Owner::hear(const Notice& notice) {
  std::visit([this](const auto& heard) { on(heard); }, notice);
}

void Owner::on(const SpawnConfirmed& confirmation) {
  const auto stage = stage_of(confirmation.ticket);
  if (stage == Stage::vacant) {
    effects_.edit().index_updates.push_back({.ticket = confirmation.ticket,
                                             .entity = confirmation.entity,
                                             .ownership = Ownership::stray});
    return;
  }
  const auto index = confirmation.ticket.slot;
  if (stage == Stage::ordered) {
    auto slot = slots_[index];
    slot.entity = confirmation.entity;
    slot.body->pose = confirmation.adjusted.value_or(slot.body->pose);
    slot.announced = !slot.dismissal;
    slot.stage = slot.dismissal ? Stage::recalled : Stage::alive;
    slots_.put(index, slot);
    slot.dismissal ? send(index, slot) : announce(index, *slot.body, confirmation.entity);
  }
  update_index(index,
               slots_.compact(index).stage() == Stage::alive ? Ownership::owned : Ownership::gone);
}

void Owner::on(const SpawnDeclined& decline) {
  if (stage_of(decline.ticket) != Stage::ordered) {
    return;
  }
  const auto index = decline.ticket.slot;
  auto slot = slots_[index];
  if (slot.dismissal) {
    accept_absence(index);
    return;
  }
  const auto body = vacate(index, std::move(slot), false);
  raise_refusal(1);
  on_vacated({index, Vacancy::Cause::refusal, now_, &*body});
}

void Owner::on(const RecallDone& done) {
  if (stage_of(done.ticket) == Stage::recalled) {
    accept_absence(done.ticket.slot);
  }
}

void Owner::on(const RemoveEntity& removal) {
  const auto ticket = removal.ticket.value_or(Ticket{});
  effects_.edit().orders.emplace_back(
      RemovalAcknowledged{.ticket = ticket, .entity = removal.entity});
  const auto stage = stage_of(ticket);
  if (stage == Stage::vacant) {
    return;
  }
  if (stage == Stage::ordered) {
    on(SpawnConfirmed{.ticket = ticket, .entity = removal.entity});  // the real one is lost or late
  }
  const auto index = ticket.slot;
  auto slot = slots_[index];
  if (slot.announced && (!slot.dismissal || slot.dismissal->despawn)) {
    auto& removed =
        std::get<Removed>(effects_.edit().events.emplace_back(std::in_place_type<Removed>));
    stamp(removed);
    removed.entity = slot.entity;
    removed.defeated = removal.defeated;
    removed.kind = slot.body->kind;
    removed.by = removal.by;
  }
  const bool counts =
      !slot.retired && (!slot.dismissal || (is_by_rule(*slot.dismissal) && !progress_.ending));
  update_index(index, Ownership::gone);
  const auto body = vacate(index, std::move(slot), false);
  if (counts) {
    on_vacated(
        {index, Vacancy::removal(removal.defeated), now_ - to_delay(removal.seconds_ago), &*body});
  }
}

void Owner::on(const UpdateEntity& update) {
  if (stage_of(update.ticket.value_or(Ticket{})) == Stage::vacant) {
    return;
  }
  slots_.change(update.ticket->slot, [&](Slot& updated) {
    auto& pose = updated.body->pose;
    pose = {.x = update.x.value_or(pose.x),
            .z = update.z.value_or(pose.z),
            .y = update.y.value_or(pose.y),
            .facing = update.facing.value_or(pose.facing)};
    if (update.state) {
      updated.body->state = update.state;
    }
  });
  on_moved(*slots_[update.ticket->slot].body);
}

void Owner::announce(SlotIndex index, const Body& body, EntityId entity) {
  auto spawned = stamped<Spawned>();
  spawned.entity = entity;
  spawned.kind = body.kind;
  spawned.x = body.pose.x;
  spawned.z = body.pose.z;
  spawned.y = body.pose.y;
  spawned.facing = body.pose.facing;
  spawned.restored = body.restored;
  spawned.appearance = blueprint().appearance_of(body);
  spawned.state = body.state;
  on_spawned(index, body, spawned);
  raise(std::move(spawned));
}

void Owner::accept_absence(SlotIndex index) {
  auto slot = slots_[index];
  if (slot.stage == Stage::alive) {
    update_index(index, Ownership::gone);
  }
  if (slot.announced && slot.dismissal && slot.dismissal->despawn) {
    auto despawned = stamped<Despawned>();
    despawned.entity = slot.entity;
    despawned.reason = *slot.dismissal->despawn;
    despawned.kind = slot.body->kind;
    raise(std::move(despawned));
  }
  const bool remember = slot.populated();
  vacate(index, std::move(slot), remember);
}

}  // namespace populace
