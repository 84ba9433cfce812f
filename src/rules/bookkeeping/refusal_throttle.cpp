#include "src/rules/bookkeeping/refusal_throttle.hpp"

#include <algorithm>
#include <utility>

namespace populace {

void RefusalThrottle::filter(LifeId life, Owner::Changes& changes, bool awaited, Time now) {
  auto& effects = changes.effects;
  const bool refuses = std::ranges::any_of(effects.events, [](const Event& event) {
    return std::holds_alternative<PlacementRefused>(event);
  });
  if (!refuses && !held_.contains(life)) {
    return;
  }
  if (held_.empty()) {
    release_at_ = now + longest_hold;
  }
  auto& held = held_[life];
  for (auto& event : std::exchange(effects.events, {})) {
    if (auto* refusal = std::get_if<PlacementRefused>(&event); refusal != nullptr && !admit(now)) {
      held.add(std::move(*refusal));
    } else {
      held.give_event(effects.events);
      effects.events.push_back(std::move(event));
    }
  }
  if (awaited) {
    held.give_event(effects.events);
  }
  const bool has_effects = !effects.events.empty() || !effects.orders.empty() ||
                           !effects.index_updates.empty() || !effects.dispatches.empty();
  const bool has_other_rows = !refuses && (changes.progress || !changes.slots.empty());
  if (awaited || has_effects || has_other_rows) {
    held.give_rows(changes);
  } else {
    held.take_rows(changes);
  }
  if (!held.event) {
    held_.erase(life);
  }
}

std::map<LifeId, Owner::Changes> RefusalThrottle::release() {
  std::map<LifeId, Owner::Changes> released;
  for (auto& [life, held] : std::exchange(held_, {})) {
    auto& changes = released[life];
    held.give_event(changes.effects.events);
    held.give_rows(changes);
  }
  return released;
}

bool RefusalThrottle::admit(Time now) {
  constexpr auto each = Duration{std::chrono::seconds{1}} / per_second;
  const auto full = now + burst * each;
  // Those that are held fill the bucket too, so that none gets through while the flood lasts.
  drained_at_ = std::min(std::max(drained_at_, now) + each, full + longest_hold);
  return drained_at_ <= full;
}

void RefusalThrottle::Held::add(PlacementRefused refusal) {
  if (event) {
    refusal.attempts += event->attempts;
    refusal.count = event->count.value_or(1) + 1;
  }
  event = std::move(refusal);
}

void RefusalThrottle::Held::take_rows(Owner::Changes& changes) {
  if (changes.progress) {
    progress = std::exchange(changes.progress, std::nullopt);
  }
  for (auto& [index, slot] : std::exchange(changes.slots, {})) {
    slots.insert_or_assign(index, std::move(slot));
  }
}

void RefusalThrottle::Held::give_event(std::vector<Event>& events) {
  if (event) {
    events.emplace_back(*std::exchange(event, std::nullopt));
  }
}

void RefusalThrottle::Held::give_rows(Owner::Changes& changes) {
  take_rows(changes);  // the step's own are newer
  changes.progress = std::exchange(progress, std::nullopt);
  for (auto& [index, slot] : std::exchange(slots, {})) {
    changes.slots.push_back({.index = index, .slot = std::move(slot)});
  }
}

}  // namespace populace
