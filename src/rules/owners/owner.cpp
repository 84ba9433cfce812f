#include "src/rules/owners/owner.hpp"

#include <utility>

namespace populace {

Owner::Owner(OwnerSetup setup, StoredOwner stored, std::optional<Attachment> attachment)
    : setup_{std::move(setup)},
      progress_{std::move(stored.progress)},
      slots_{setup_.blueprint, stored.slots},
      random_{Random::from_state(progress_.random)},
      attachment_{attachment} {
  if (attachment_) {
    progress_.incarnation = attachment_->incarnation;
  }
}

void Owner::catch_up(Time now) {
  slots_.prefetch();
  now_ = std::max(now_, now);
  if (!progress_.ending) {
    pass_time();
  }
}

void Owner::repeat_orders() {
  if (resend_at_ <= now_) {
    resend_all();
  }
}

void Owner::act() {
  if (!progress_.ending) {
    fill();
  }
  if (!attachment_ || slots_.counts().unanswered == 0) {
    resend_at_ = no_resend;
  } else if (resend_at_ == no_resend) {
    resend_at_ = now_ + settings().resend_after;
  }
}

void Owner::attach(const Inventory& inventory) {
  detach();  // so that the orders caused here are sent only once, below
  const bool same_world = progress_.incarnation == inventory.attachment.incarnation;
  for (const auto& removal : inventory.removals) {
    on(removal);
  }
  std::vector<bool> listed(slots_.indices().size());
  for (const auto& live : inventory.live) {
    if (stage_of(live.ticket) != Stage::vacant) {
      listed[number(live.ticket.slot)] = true;
    }
    on(live);
  }
  for (const auto index : slots_.indices()) {
    const auto slot = slots_[index];
    const bool never_seen = same_world && slot.stage == Stage::ordered && !slot.dismissal;
    if (slot.stage != Stage::vacant && !listed[number(index)] && !never_seen &&
        !inventory.resumes) {
      if (!same_world) {
        // No `Despawned` for it: the new world may have given its id to another.
        slots_.change(index, [](Slot& lost) { lost.announced = false; });
      }
      accept_absence(index);
      if (slot.populated() && !slot.dismissal) {
        on_lost(index);
      }
    }
  }
  attachment_ = inventory.attachment;
  progress_.incarnation = attachment_->incarnation;
  resend_all();
  on_attached();
}

void Owner::detach() {
  attachment_.reset();
  resend_at_ = no_resend;
}

bool Owner::release(const Ticket& ticket) {
  if (stage_of(ticket) != Stage::alive) {
    return false;
  }
  const auto slot = slots_[ticket.slot];
  auto released = stamped<Released>();
  released.entity = slot.entity;
  released.kind = slot.body->kind;
  raise(std::move(released));
  dismiss(ticket.slot, Dismissal{});
  on_vacated({ticket.slot, Vacancy::Cause::release, now_, &*slot.body});
  return true;
}

bool Owner::despawn(const Ticket& ticket, bool defeated) {
  if (stage_of(ticket) != Stage::alive) {
    return false;
  }
  const auto body = slots_[ticket.slot].body;
  dismiss(ticket.slot, {.despawn = DespawnReason::commanded});
  on_vacated({ticket.slot, Vacancy::removal(defeated), now_, &*body});
  return true;
}

bool Owner::end(Dismissal dismissal) {
  if (progress_.ending) {
    return false;
  }
  progress_.ending = dismissal;
  for (const auto index : slots_.indices()) {
    dismiss(index, dismissal);
  }
  on_ending();
  return true;
}

bool Owner::finished() const { return progress_.ending && slots_.counts().occupied == 0; }

std::int64_t Owner::orders_wanted() const {
  return needs_allowance() && attachment_ && !progress_.ending ? backlog() : 0;
}

std::optional<Body> Owner::body_of(const Ticket& ticket) const {
  return stage_of(ticket) == Stage::vacant ? std::nullopt : slots_[ticket.slot].body;
}

void Owner::take_changes(const std::optional<Progress>& before, Changes& changes) {
  allowance_ = 0;
  progress_.random = random_.state();
  if (effects_) {
    auto& [orders, events, index_updates, dispatches] = effects_.edit();
    changes.effects.orders.swap(orders);
    changes.effects.events.swap(events);
    changes.effects.index_updates.swap(index_updates);
    changes.effects.dispatches.swap(dispatches);
    effects_ = {};
  }
  if (!before) {
    slots_.forget_changes();
    return;
  }
  if (finished()) {
    for (const auto index : slots_.indices()) {
      if (!slots_[index].blank()) {
        slots_.change(index, [](Slot& slot) { slot = {}; });
      }
    }
  } else if (!std::exchange(has_row_, true) || progress_ != before) {
    changes.progress = progress_;
  }
  changes.slots = slots_.take_changes();
}

void Owner::rewrite_rows() {
  has_row_ = false;
  slots_.mark_all_changed();
}

void Owner::order(SlotIndex index, Body&& body) {
  --allowance_;
  progress_.generation = Generation{number(progress_.generation) + 1};
  const Slot slot{.stage = Stage::ordered,
                  .run = settings().run,
                  .generation = progress_.generation,
                  .body = std::move(body),
                  .rule_states = slots_.compact(index).rule_states()};
  slots_.put(index, slot);
  send(index, slot);
}

void Owner::dismiss(SlotIndex index, Dismissal dismissal) {
  auto slot = slots_[index];
  if (slot.stage == Stage::vacant) {
    if (slot.body && !dismissal.remember) {
      vacate(index, std::move(slot), false);
    }
    return;
  }
  if (slot.dismissal && (!slot.dismissal->despawn || dismissal.remember)) {
    return;  // a release, or a despawn that forgets, cannot be taken back
  }
  // The world may have obeyed a despawn already, so no release replaces one. A commanded one keeps
  // its reason, though a boss's spawner ends because of it.
  if (slot.dismissal &&
      (!dismissal.despawn || slot.dismissal->despawn == DespawnReason::commanded)) {
    dismissal.despawn = slot.dismissal->despawn;
  }
  const bool was_alive = slot.stage == Stage::alive;
  slot.dismissal = dismissal;
  slot.stage = was_alive ? Stage::recalled : slot.stage;
  slots_.put(index, slot);
  if (was_alive) {
    update_index(index, Ownership::gone);
    send(index, slot);
  }
}

void Owner::raise_refusal(std::int64_t attempts) {
  auto refused = stamped<PlacementRefused>();
  refused.attempts = attempts;
  raise(std::move(refused));
}

Ticket Owner::ticket_of(SlotIndex index) const {
  return {.partition = setup_.partition,
          .life = setup_.life,
          .slot = index,
          .generation = slots_.compact(index).generation(),
          .run = slots_.compact(index).run()};
}

Stage Owner::stage_of(const Ticket& ticket) const {
  const bool holds = slots_.has(ticket.slot) && ticket_of(ticket.slot) == ticket;
  return holds ? slots_.compact(ticket.slot).stage() : Stage::vacant;
}

void Owner::update_index(SlotIndex index, Ownership ownership) {
  effects_.edit().index_updates.push_back({.ticket = ticket_of(index),
                                           .entity = slots_.compact(index).entity(),
                                           .owner = setup_.owner,
                                           .ownership = ownership});
}

void Owner::send(SlotIndex index, const Slot& slot) {
  if (!attachment_) {
    return;
  }
  if (slot.stage == Stage::recalled) {
    effects_.edit().orders.emplace_back(
        RecallOrder{.ticket = ticket_of(index),
                    .entity = slot.entity,
                    .despawn = slot.dismissal->despawn.has_value()});
    return;
  }
  auto& order = effects_.edit().orders.emplace_back(
      SpawnOrder{.ticket = ticket_of(index),
                 .spawner = setup_.owner,
                 .name = definition().name,
                 .zone = definition().zone,
                 .instance = setup_.instance,
                 .kind = slot.body->kind,
                 .pose = slot.body->pose,
                 .appearance = blueprint().appearance_of(*slot.body),
                 .state = slot.body->state,
                 .restored = slot.body->restored});
  on_sending(std::get<SpawnOrder>(order));
}

void Owner::resend_all() {
  resend_at_ = no_resend;
  for (const auto index : slots_.indices()) {
    if (awaits_answer(slots_.compact(index).stage())) {
      send(index, slots_[index]);
    }
  }
}

std::optional<Body> Owner::vacate(SlotIndex index, Slot&& slot, bool remember) {
  auto forgotten = remember ? std::nullopt : std::move(slot.body);
  if (!remember) {
    slot.body.reset();
  }
  slot.stage = Stage::vacant;
  slot.announced = false;
  slot.entity = {};
  slot.dismissal.reset();
  slots_.put(index, slot);
  return forgotten;
}

}  // namespace populace
