#pragma once

#include <optional>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `forget_after_seconds`: how long an unloaded entity is remembered.
struct ForgetAfter {
  static constexpr auto range = bounds::delay;

  static bool applies(const Blueprint& blueprint) {
    return blueprint.definition.forget_after_seconds.has_value();
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check.within(spawner.forget_after_seconds.value_or(0), range, path / "forget_after_seconds");
  }

  static std::optional<Time> next_deadline(View<ForgetAfter> spawner) {
    const auto since = spawner.conditions().unloaded_at;
    const auto after = to_delay(*spawner.definition().forget_after_seconds);
    return since ? std::optional{*since + after} : std::nullopt;
  }

  static void pass_time(Context<ForgetAfter> spawner) {
    if (const auto due = next_deadline(spawner); !due || spawner.now() < *due) {
      return;
    }
    spawner.conditions().unloaded_at.reset();
    for (const auto index : spawner.slots().indices()) {
      if (spawner.slots()[index].populated()) {
        spawner.dismiss(index, {.despawn = DespawnReason::unloaded});
        // Otherwise a player could force a new roll of chance by walking away.
        spawner.change_slot(index, [](Slot& slot) { slot.won_roll = true; });
      }
    }
    spawner.refit_reach();
  }
};

}  // namespace populace::rule
