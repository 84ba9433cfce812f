// How a spawner takes a new definition, and a wipe.

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "src/rules/owners/spawner.hpp"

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
  return {1, std::max(slot.due.value_or(Time{}), game_due).time_since_epoch().count()};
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

void Spawner::redefine(BlueprintPtr next, Surroundings surroundings) {
  if (progress_.ending) {
    return;
  }
  if (next->definition.points != definition().points) {
    carry_points_over(next->definition);
  }
  seat_.blueprint = std::move(next);
  slots_.redefine(seat_.blueprint);
  take_in(std::move(surroundings));
  progress_.posture.judged_at.reset();
  const auto& when = definition().when;
  if (blueprint().schedule.always_open() && when.flags.empty() && when.unless.empty()) {
    end_waits_for_opening();  // it will never open again
  }
  fit_count();
  catch_up(now_);
}

bool Spawner::reset() {
  if (progress_.ending) {
    return false;
  }
  progress_.posture.defeated_all = false;
  for (const auto index : slots_.indices()) {
    if (!slots_[index].retired) {
      dismiss(index, {.despawn = DespawnReason::reset});
      wait(index, {});
    }
  }
  refit_lookout();
  return true;
}

void Spawner::fit_count() {
  while (slots_.counts().in_service < definition().count) {
    slots_.add();
  }
  const auto surplus = slots_.counts().in_service - definition().count;
  if (surplus == 0) {
    return;
  }
  std::vector<SlotIndex> in_service;
  std::ranges::copy_if(slots_.indices(), std::back_inserter(in_service),
                       [&](SlotIndex index) { return !slots_[index].retired; });
  std::ranges::stable_sort(in_service, std::greater{},
                           [&](SlotIndex index) { return surplus_rank(slots_[index], clock_); });
  in_service.resize(surplus);
  for (const auto index : in_service) {
    retire(index);
  }
}

void Spawner::retire(SlotIndex index) {
  if (slots_[index].populated()) {
    dismiss(index, {.despawn = DespawnReason::surplus});
  }
  wait(index, {});
  slots_.change(index, [](Slot& slot) { slot.retired = true; });
}

void Spawner::carry_points_over(const SpawnerDefinition& next) {
  const auto renumbered = match_points(definition().points, next.points);
  for (const auto index : slots_.indices()) {
    const auto body = slots_[index].body;
    if (body && body->point && *body->point < renumbered.size()) {
      slots_.change(index, [&](Slot& slot) { slot.body->point = renumbered[*body->point]; });
    }
  }
}

}  // namespace populace
