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
  auto slot = holder_of(confirmation.ticket);
  if (!slot) {
    effects_.edit().index_updates.push_back({.ticket = confirmation.ticket,
                                             .entity = confirmation.entity,
                                             .ownership = Ownership::stray});
    return;
  }
  const auto index = confirmation.ticket.slot;
  if (slot->stage == Stage::ordered) {
    const auto pose = confirmation.adjusted.value_or(slot->body->pose);
    slot->body->pose = pose;
    slots_.change(index, [&](Slot& confirmed) {
      confirmed.entity = confirmation.entity;
      confirmed.body->pose = pose;
      confirmed.announced = !confirmed.dismissal;
      confirmed.stage = confirmed.dismissal ? Stage::recalled : Stage::alive;
    });
    slot->dismissal ? send(index) : announce(index, *slot->body, confirmation.entity);
  }
  update_index(index,
               slots_.compact(index).stage() == Stage::alive ? Ownership::owned : Ownership::gone);
}

void Owner::on(const SpawnDeclined& decline) {
  const auto slot = holder_of(decline.ticket);
  if (!slot || slot->stage != Stage::ordered) {
    return;
  }
  if (slot->dismissal) {
    accept_absence(decline.ticket.slot);
    return;
  }
  vacate(decline.ticket.slot, false);
  raise_refusal(1);
  on_vacated({decline.ticket.slot, Vacancy::Cause::refusal, now_, &*slot->body});
}

void Owner::on(const RecallDone& done) {
  if (const auto slot = holder_of(done.ticket); slot && slot->stage == Stage::recalled) {
    accept_absence(done.ticket.slot);
  }
}

void Owner::on(const RemoveEntity& removal) {
  const auto ticket = removal.ticket.value_or(Ticket{});
  effects_.edit().orders.emplace_back(
      RemovalAcknowledged{.ticket = ticket, .entity = removal.entity});
  auto slot = holder_of(ticket);
  if (!slot) {
    return;
  }
  const auto index = ticket.slot;
  if (slot->stage == Stage::ordered) {
    on(SpawnConfirmed{.ticket = ticket, .entity = removal.entity});  // the real one is lost or late
    slot = slots_[index];
  }
  const auto dismissal = slot->dismissal;
  if (slot->announced && (!dismissal || dismissal->despawn)) {
    auto removed = stamped<Removed>();
    removed.entity = slot->entity;
    removed.defeated = removal.defeated;
    removed.kind = slot->body->kind;
    removed.by = removal.by;
    raise(std::move(removed));
  }
  const bool counts = !dismissal || is_by_rule(*dismissal);
  update_index(index, Ownership::gone);
  vacate(index, false);
  if (counts && !slot->retired) {
    on_vacated({index, Vacancy::removal(removal.defeated), now_ - to_delay(removal.seconds_ago),
                &*slot->body});
  }
}

void Owner::on(const UpdateEntity& update) {
  if (!holder_of(update.ticket.value_or(Ticket{}))) {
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
  const auto slot = slots_[index];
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
  vacate(index, slot.populated());
}

}  // namespace populace
