#pragma once

#include <algorithm>
#include <cstdint>
#include <fmt/core.h>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `chance_step`: added to a slot's chance for each roll that it has lost since it last won.
struct ChanceStep {
  static constexpr auto range = bounds::share;
  static constexpr RuleTag tag{2};
  using SlotState = std::int64_t;  ///< the rolls lost

  static bool applies(const Blueprint& blueprint) {
    return blueprint.definition.chance_step > 0 && blueprint.definition.chance < 1;
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check.within(spawner.chance_step, range, path / "chance_step");
  }

  static void adjust_chance(View<ChanceStep> spawner, SlotIndex slot, double& chance) {
    chance += static_cast<double>(spawner.slot_state(slot)) * spawner.definition().chance_step;
  }

  static void on_vacancy(Context<ChanceStep> spawner, const Vacancy& vacancy) {
    if (vacancy.cause == Vacancy::Cause::lost_roll) {
      spawner.set_slot_state(vacancy.slot, spawner.slot_state(vacancy.slot) + 1);
    }
  }

  static void on_ordering(Context<ChanceStep> spawner, SlotIndex slot, const Body& /*body*/) {
    spawner.set_slot_state(slot, 0);
  }

  static void explain(View<ChanceStep> spawner, Reasons& reasons) {
    double best = 0;
    for (const auto slot : spawner.slots().indices()) {
      double chance = spawner.definition().chance;
      adjust_chance(spawner, slot, chance);
      best = std::max(best, std::min(chance, 1.0));
    }
    if (best > spawner.definition().chance) {
      reasons.add(fmt::format("Lost rolls have raised a slot's chance to {:g}%.", best * 100));
    }
  }
};

}  // namespace populace::rule
