#include "src/rules/owners/slot_updates.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

namespace populace {
namespace {

/// The slots with the highest rank go first when the count shrinks.
std::pair<int, std::int64_t> surplus_rank(const Slot& slot, const GameClock& clock) {
  if (slot.populated()) {
    return {0, static_cast<std::int64_t>(number(slot.generation))};
  }
  if (slot.hold != Hold::none) {
    return {slot.hold == Hold::spent ? 3 : 2, 0};
  }
  const auto game_due = slot.game_due ? clock.when(*slot.game_due).value_or(Time::max()) : Time{};
  return {1, std::max(slot.timer().value_or(Time{}), game_due).time_since_epoch().count()};
}

/// For each point of `before`, the index of the same point in `after`. Points may be stacked, so
/// each is matched once, and first with one at its own height.
std::vector<std::optional<std::uint32_t>> match_points(const std::vector<SpawnPoint>& before,
                                                       const std::vector<SpawnPoint>& after) {
  std::vector<std::optional<std::uint32_t>> matches(before.size());
  std::vector<bool> taken(after.size());
  for (const bool by_height : {true, false}) {
    const auto key = [&](const SpawnPoint& point) {
      return std::tuple{point.x, point.z, by_height ? point.y : std::nullopt};
    };
    std::multimap<decltype(key({})), std::uint32_t> free;
    for (std::uint32_t index = 0; index < after.size(); ++index) {
      if (!taken[index]) {
        free.emplace(key(after[index]), index);
      }
    }
    for (std::size_t index = 0; index < before.size(); ++index) {
      const auto same = free.lower_bound(key(before[index]));
      if (!matches[index] && same != free.end() && same->first == key(before[index])) {
        matches[index] = same->second;
        taken[same->second] = true;
        free.erase(same);
      }
    }
  }
  return matches;
}

}  // namespace

std::vector<SlotIndex> surplus_slots(const Slots& slots, std::int64_t count,
                                     const GameClock& clock) {
  std::vector<SlotIndex> surplus;
  if (slots.counts().in_service > count) {
    std::ranges::copy_if(slots.indices(), std::back_inserter(surplus),
                         [&](SlotIndex index) { return !slots[index].retired; });
    std::ranges::stable_sort(surplus, std::greater{},
                             [&](SlotIndex index) { return surplus_rank(slots[index], clock); });
    surplus.resize(slots.counts().in_service - count);
  }
  return surplus;
}

void renumber_points(Slots& slots, const std::vector<SpawnPoint>& before,
                     const std::vector<SpawnPoint>& after) {
  if (before == after) {
    return;
  }
  const auto matches = match_points(before, after);
  for (const auto index : slots.indices()) {
    const auto body = slots[index].body;
    if (body && body->point && *body->point < matches.size()) {
      slots.change(index, [&](Slot& slot) { slot.body->point = matches[*body->point]; });
    }
  }
}

}  // namespace populace
