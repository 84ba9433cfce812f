#include "src/rules/owners/slots.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace populace {

Slots::Slots(BlueprintPtr blueprint, std::vector<NumberedSlot> stored)
    : blueprint_{std::move(blueprint)}, tally_{*blueprint_} {
  if (blueprint_->as<SetRole>() == nullptr) {
    slots_.reserve(blueprint_->definition.count);
  }
  for (auto& [index, slot] : stored) {
    while (!has(index)) {
      const auto next = static_cast<SlotIndex>(slots_.size());
      slots_.emplace_back();
      put(next, next == index ? std::exchange(slot, {}) : Slot{.retired = true}, false);
    }
  }
  if (retired_) {
    std::ranges::reverse(retired_.edit());  // so that gaps fill from the front
  }
}

SlotIndex Slots::add() {
  if (retired_->empty()) {
    const auto index = static_cast<SlotIndex>(slots_.size());
    slots_.emplace_back();
    put(index, {}, false);  // no change, as a blank slot has no row
    return index;
  }
  const auto index = retired_->back();
  retired_.edit().pop_back();
  change(index, [](Slot& slot) { slot.retired = false; });
  return index;
}

void Slots::erase_states(RuleTag tag) {
  for (const auto index : indices()) {
    if (has_state(compact(index).rule_states(), tag)) {
      change(index, [&](Slot& slot) { erase_state(slot.rule_states, tag); });
    }
  }
}

void Slots::redefine(BlueprintPtr next) {
  rule_indexes_ = {};
  tally_ = Tally{*next};
  for (auto& compact : slots_) {
    auto slot = compact.expand(blueprint_->definition);
    if (slot.body) {
      tally_.add(*slot.body);
    }
    compact = {std::move(slot), next->definition};
  }
  blueprint_ = std::move(next);
}

void Slots::maintain(RuleIndexes indexes) {
  rule_indexes_.set(std::move(indexes));
  for (const auto& rule_index : *rule_indexes_) {
    for (const auto index : indices()) {
      rule_index->put_slot(index, (*this)[index]);
    }
  }
}

std::optional<Time> Slots::next_due() {
  const auto entry = first_timer();
  return entry ? std::optional{Time{Duration{entry->first}}} : std::nullopt;
}

std::optional<GameTime> Slots::next_game_due() {
  const auto entry = first_game_timer();
  return entry ? std::optional{GameTime{GameDuration{entry->first}}} : std::nullopt;
}

std::optional<SlotIndex> Slots::expire_one(Time now, GameTime game_now) {
  if (const auto first = first_timer(); first && first->first <= now.time_since_epoch().count()) {
    change(first->second, [](Slot& slot) { slot.due = slot.not_before = std::nullopt; });
    return first->second;
  }
  if (const auto first = first_game_timer();
      first && first->first <= game_now.time_since_epoch().count()) {
    change(first->second, [](Slot& slot) { slot.game_due.reset(); });
    return first->second;
  }
  return std::nullopt;
}

std::vector<NumberedSlot> Slots::take_changes() {
  std::ranges::sort(changed_);
  changed_.erase(std::ranges::unique(changed_).begin(), changed_.end());
  std::vector<NumberedSlot> changes;
  changes.reserve(changed_.size());
  for (const auto index : changed_) {
    changes.push_back({.index = index, .slot = (*this)[index]});
  }
  forget_changes();
  return changes;
}

void Slots::forget_changes() { changed_ = std::vector<SlotIndex>{}; }

void Slots::mark_all_changed() { std::ranges::copy(indices(), std::back_inserter(changed_)); }

void Slots::put(SlotIndex index, Slot&& slot, bool was_retired) {
  auto& compact = slots_[number(index)];
  count(slot, 1);
  ready_.put(index, slot.ready());
  if (slot.remembers() || remembering_) {
    remembering_.edit().put(index, slot.remembers());
  }
  if (slot.retired && !was_retired) {
    retired_.edit().push_back(index);
  }
  if (const auto timer = slot.timer(); timer && timer != compact.timer()) {
    timers_.push(timer->time_since_epoch().count(), index);
  }
  if (slot.game_due && slot.game_due != compact.game_due()) {
    game_timers_.edit().push(slot.game_due->time_since_epoch().count(), index);
  }
  if (rule_indexes_) {
    for (const auto& rule_index : *rule_indexes_) {
      rule_index->put_slot(index, slot);
    }
  }
  compact = {std::move(slot), blueprint_->definition};
}

void Slots::count(const Slot& slot, std::int32_t sign) {
  counts_.in_service += slot.retired ? 0 : sign;
  counts_.occupied += slot.stage == Stage::vacant ? 0 : sign;
  counts_.alive += slot.stage == Stage::alive ? sign : 0;
  counts_.populated += slot.populated() ? sign : 0;
  counts_.unanswered += slot.unanswered() ? sign : 0;
  counts_.spent += slot.hold == Hold::spent ? sign : 0;
  counts_.won_roll += slot.won_roll ? sign : 0;
  if (slot.body) {
    sign > 0 ? tally_.add(*slot.body) : tally_.remove(*slot.body);
  }
}

std::optional<SlotQueue::Entry> Slots::first_timer() {
  return timers_.front([&](std::int64_t key, SlotIndex index) {
    return compact(index).timer() == Time{Duration{key}};
  });
}

std::optional<SlotQueue::Entry> Slots::first_game_timer() {
  const auto still_holds = [&](std::int64_t key, SlotIndex index) {
    return compact(index).game_due() == GameTime{GameDuration{key}};
  };
  return game_timers_ ? game_timers_.edit().front(still_holds) : std::nullopt;
}

}  // namespace populace
