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
  std::map<std::pair<double, double>, std::uint32_t> renumbered;
  for (std::uint32_t index = 0; index < next.points.size(); ++index) {
    renumbered.emplace(std::pair{next.points[index].x, next.points[index].z}, index);
  }
  const auto& points = definition().points;
  for (const auto index : slots_.indices()) {
    const auto body = slots_[index].body;
    if (body && body->point && *body->point < points.size()) {
      const auto same = renumbered.find({points[*body->point].x, points[*body->point].z});
      slots_.change(index, [&](Slot& slot) {
        slot.body->point = same == renumbered.end() ? std::nullopt : std::optional{same->second};
      });
    }
  }
}

}  // namespace populace
