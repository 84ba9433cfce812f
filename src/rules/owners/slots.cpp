#include "src/rules/owners/slots.hpp"

#include <algorithm>
#include <utility>

namespace populace {

Slots::Slots(const Blueprint& blueprint, std::vector<NumberedSlot> stored) : tally_{blueprint} {
  if (blueprint.as<SetRole>() == nullptr) {
    slots_.reserve(blueprint.definition.count);
  }
  for (auto& [index, slot] : stored) {
    if (!has(index)) {
      slots_.resize(number(index) + 1, Slot{.retired = true});
    }
    slots_[number(index)] = std::move(slot);
  }
  for (const auto index : indices()) {
    count_in(index, {});
  }
  std::ranges::reverse(retired_);  // so that gaps fill from the front
  changed_.clear();
}

SlotIndex Slots::add() {
  if (retired_.empty()) {
    const auto index = static_cast<SlotIndex>(slots_.size());
    slots_.emplace_back();
    count_in(index, {});
    changed_.pop_back();  // a blank slot has no row
    return index;
  }
  const auto index = retired_.back();
  retired_.pop_back();
  change(index, [](Slot& slot) { slot.retired = false; });
  return index;
}

void Slots::retally(const Blueprint& blueprint) {
  tally_ = Tally{blueprint};
  for (const auto& slot : slots_) {
    if (slot.body) {
      tally_.add(*slot.body);
    }
  }
}

std::optional<SlotIndex> Slots::first_ready() {
  const auto entry = ready_.front([&](auto, SlotIndex index) { return (*this)[index].ready(); });
  return entry ? std::optional{entry->second} : std::nullopt;
}

std::optional<SlotIndex> Slots::first_remembering() {
  const auto entry =
      remembering_.front([&](auto, SlotIndex index) { return (*this)[index].remembers(); });
  return entry ? std::optional{entry->second} : std::nullopt;
}

std::optional<Time> Slots::next_due() {
  const auto entry = first_timer();
  return entry ? (*this)[entry->second].due : std::nullopt;
}

std::optional<GameTime> Slots::next_game_due() {
  const auto entry = first_game_timer();
  return entry ? (*this)[entry->second].game_due : std::nullopt;
}

void Slots::expire(Time now, GameTime game_now) {
  for (auto due = next_due(); due && *due <= now; due = next_due()) {
    change(first_timer()->second, [](Slot& slot) { slot.due.reset(); });
  }
  for (auto due = next_game_due(); due && *due <= game_now; due = next_game_due()) {
    change(first_game_timer()->second, [](Slot& slot) { slot.game_due.reset(); });
  }
}

std::vector<NumberedSlot> Slots::take_changes() {
  std::ranges::sort(changed_);
  changed_.erase(std::ranges::unique(changed_).begin(), changed_.end());
  std::vector<NumberedSlot> changes;
  changes.reserve(changed_.size());
  for (const auto index : changed_) {
    changes.push_back({.index = index, .slot = (*this)[index]});
  }
  changed_.clear();
  return changes;
}

Slots::Queued Slots::count_out(SlotIndex index) {
  const auto& slot = (*this)[index];
  count(slot, -1);
  if (slot.body) {
    tally_.remove(*slot.body);
  }
  return {.ready = slot.ready(),
          .remembers = slot.remembers(),
          .retired = slot.retired,
          .due = slot.due,
          .game_due = slot.game_due};
}

void Slots::count_in(SlotIndex index, const Queued& before) {
  const auto& slot = (*this)[index];
  count(slot, 1);
  if (slot.body) {
    tally_.add(*slot.body);
  }
  if (slot.ready() && !before.ready) {
    ready_.push(0, index);
  }
  if (slot.remembers() && !before.remembers) {
    remembering_.push(0, index);
  }
  if (slot.retired && !before.retired) {
    retired_.push_back(index);
  }
  if (slot.due && slot.due != before.due) {
    timers_.push(slot.due->time_since_epoch().count(), index);
  }
  if (slot.game_due && slot.game_due != before.game_due) {
    game_timers_.push(slot.game_due->time_since_epoch().count(), index);
  }
  changed_.push_back(index);
}

void Slots::count(const Slot& slot, std::int64_t sign) {
  counts_.in_service += slot.retired ? 0 : sign;
  counts_.occupied += slot.stage == Stage::vacant ? 0 : sign;
  counts_.alive += slot.stage == Stage::alive ? sign : 0;
  counts_.populated += slot.populated() ? sign : 0;
  counts_.unanswered += slot.unanswered() ? sign : 0;
  counts_.spent += slot.hold == Hold::spent ? sign : 0;
}

std::optional<SlotQueue::Entry> Slots::first_timer() {
  return timers_.front(
      [&](std::int64_t key, SlotIndex index) { return (*this)[index].due == Time{Duration{key}}; });
}

std::optional<SlotQueue::Entry> Slots::first_game_timer() {
  return game_timers_.front([&](std::int64_t key, SlotIndex index) {
    return (*this)[index].game_due == GameTime{GameDuration{key}};
  });
}

}  // namespace populace
