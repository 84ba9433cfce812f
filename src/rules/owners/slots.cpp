#include "src/rules/owners/slots.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "messages/prefetch.hpp"

namespace populace {

Slots::Slots(BlueprintPtr blueprint, const std::vector<NumberedSlot>& stored)
    : blueprint_{std::move(blueprint)}, tally_{*blueprint_} {
  if (blueprint_->as<SetRole>() == nullptr) {
    slots_.reserve(blueprint_->definition.count);
  }
  const Slot gap{.retired = true};
  for (const auto& [index, slot] : stored) {
    while (!has(index)) {
      append(slots_.size() == number(index) ? slot : gap);
    }
  }
  if (uncommon_) {
    std::ranges::reverse(uncommon_.edit().retired);  // so that gaps fill from the front
  }
}

void Slots::prefetch() const {
  constexpr std::size_t most_slots_ahead = 12;
  populace::prefetch(timers_.data(), 1);
  populace::prefetch(slots_.data(),
                     std::min(slots_.size(), most_slots_ahead) * sizeof(CompactSlot));
}

SlotIndex Slots::add() {
  if (uncommon_->retired.empty()) {
    append({});  // no change, as a blank slot has no row
    return static_cast<SlotIndex>(slots_.size() - 1);
  }
  const auto index = uncommon_->retired.back();
  uncommon_.edit().retired.pop_back();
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
  maintain({});
  tally_ = Tally{*next};
  for (auto& compact : slots_) {
    const auto slot = compact.expand(blueprint_->definition);
    if (slot.body) {
      tally_.add(*slot.body);
    }
    compact.assign(slot, next->definition);
  }
  blueprint_ = std::move(next);
}

void Slots::maintain(RuleIndexes indexes) {
  if (uncommon_ || !indexes.empty()) {
    uncommon_.edit().rule_indexes = std::move(indexes);
  }
  for (const auto& rule_index : rule_indexes()) {
    for (const auto index : indices()) {
      rule_index->put_slot(index, (*this)[index]);
    }
  }
}

std::optional<SlotIndex> Slots::expire_one(Time now, GameTime game_now) {
  if (const auto first = first_timer(); first && first->first <= now.time_since_epoch().count()) {
    change(first->second, [](Slot& slot) { slot.due = slot.not_before = std::nullopt; });
    return first->second;
  }
  if (const auto first = uncommon_ ? first_game_timer() : std::nullopt;
      first && first->first <= game_now.time_since_epoch().count()) {
    change(first->second, [](Slot& slot) { slot.game_due.reset(); });
    return first->second;
  }
  return std::nullopt;
}

std::vector<NumberedSlot> Slots::take_changes() {
  const auto numbered = [this](SlotIndex index) { return NumberedSlot{index, (*this)[index]}; };
  auto [last, earlier] = std::exchange(changed_, {});
  std::vector<NumberedSlot> changes;
  if (earlier) {
    auto& all = earlier.edit();
    all.push_back(*last);
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    changes.reserve(all.size());
    std::ranges::transform(all, std::back_inserter(changes), numbered);
  } else if (last) {
    changes.push_back(numbered(*last));
  }
  return changes;
}

void Slots::mark_all_changed() {
  for (const auto index : indices()) {
    note_changed(index);
  }
}

void Slots::note_changed(SlotIndex index) {
  if (const auto last = std::exchange(changed_.last, index); last && last != index) {
    changed_.earlier.edit().push_back(*last);
  }
}

void Slots::put(SlotIndex index, const Slot& slot) {
  count(compact(index), -1);
  if (tally_.counts_anything()) {
    if (const auto before = (*this)[index].body) {
      tally_.remove(*before);
    }
  }
  store(index, slot);
  note_changed(index);
}

void Slots::append(const Slot& slot) {
  slots_.emplace_back();
  store(static_cast<SlotIndex>(slots_.size() - 1), slot);
}

void Slots::store(SlotIndex index, const Slot& slot) {
  auto& compact = slots_[number(index)];
  if (slot.body && tally_.counts_anything()) {
    tally_.add(*slot.body);
  }
  ready_.put(index, slot.ready());
  if (slot.remembers() || uncommon_) {
    uncommon_.edit().remembering.put(index, slot.remembers());
  }
  if (slot.retired && !compact.retired()) {
    uncommon_.edit().retired.push_back(index);
  }
  if (const auto timer = slot.timer(); timer && timer != compact.timer()) {
    timers_.push(timer->time_since_epoch().count(), index);
  }
  if (slot.game_due && slot.game_due != compact.game_due()) {
    uncommon_.edit().game_timers.push(slot.game_due->time_since_epoch().count(), index);
  }
  if (uncommon_) {
    for (const auto& rule_index : rule_indexes()) {
      rule_index->put_slot(index, slot);
    }
  }
  compact.assign(slot, blueprint_->definition);
  count(compact, 1);
}

void Slots::count(const CompactSlot& slot, std::int32_t sign) {
  const auto stage = slot.stage();
  counts_.in_service += slot.retired() ? 0 : sign;
  counts_.occupied += stage == Stage::vacant ? 0 : sign;
  counts_.alive += stage == Stage::alive ? sign : 0;
  counts_.populated += slot.populated() ? sign : 0;
  counts_.unanswered += awaits_answer(stage) ? sign : 0;
  counts_.spent += slot.hold() == Hold::spent ? sign : 0;
  counts_.won_roll += slot.won_roll() ? sign : 0;
}

std::optional<SlotQueue::Entry> Slots::first_game_timer() {
  const auto still_holds = [&](std::int64_t key, SlotIndex index) {
    return compact(index).game_due() == GameTime{GameDuration{key}};
  };
  return uncommon_.edit().game_timers.front(still_holds);
}

}  // namespace populace
