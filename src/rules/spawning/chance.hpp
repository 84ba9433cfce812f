#pragma once

#include <fmt/core.h>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `chance`: rolled for each fresh spawn.
struct Chance {
  static constexpr auto range = bounds::share;

  static bool applies(const Blueprint& blueprint) { return blueprint.definition.chance < 1; }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check.within(spawner.chance, range, path / "chance");
  }

  static void adjust_chance(View<Chance> spawner, SlotIndex /*slot*/, double& chance) {
    chance *= spawner.definition().chance;
  }

  static void explain(View<Chance> spawner, Reasons& reasons) {
    const auto& definition = spawner.definition();
    if (spawner.slots().counts().populated < definition.count) {
      reasons.add(fmt::format("Each spawn has a chance of {:g}%.", definition.chance * 100));
    }
  }
};

}  // namespace populace::rule
