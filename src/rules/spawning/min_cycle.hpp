#pragma once

#include <optional>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `min_cycle_seconds`: a wait ends no sooner than this long after the slot's last fresh spawn.
struct MinCycle {
  static constexpr auto range = bounds::delay;
  static constexpr RuleTag tag{8};
  using SlotState = std::optional<Time>;  ///< of its last fresh spawn

  static bool applies(const Blueprint& blueprint) {
    return blueprint.definition.min_cycle_seconds > 0;
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check.within(spawner.min_cycle_seconds, range, path / "min_cycle_seconds");
  }

  static void on_spawned(Context<MinCycle> spawner, SlotIndex slot, Spawned& event) {
    if (!event.restored) {
      spawner.set_slot_state(slot, spawner.now());
    }
  }

  static void adjust_wait(Context<MinCycle> spawner, const Vacancy& vacancy, Wait& wait) {
    const auto spawned = spawner.slot_state(vacancy.slot);
    const auto cycle = to_delay(spawner.definition().min_cycle_seconds);
    if (spawned && *spawned + cycle > vacancy.since && wait.hold != Hold::spent) {
      wait.not_before = *spawned + cycle;
    }
  }

  static void explain(View<MinCycle> spawner, Reasons& reasons) {
    std::int64_t held = 0;
    for (const auto index : spawner.slots().indices()) {
      const auto slot = spawner.slots()[index];
      held += slot.not_before > slot.due ? 1 : 0;
    }
    reasons.add_slots(held, "waiting for min_cycle_seconds to pass since the last spawn");
  }
};

}  // namespace populace::rule
