#pragma once

#include <algorithm>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `scale_by_players`: a crowd in the zone shortens the delay after a removal.
struct ScaledDelay {
  static constexpr auto above_range = bounds::quantity_from_one;
  static constexpr auto min_range = bounds::delay;

  static bool applies(const Blueprint& blueprint) {
    return blueprint.definition.scale_by_players.has_value();
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    if (const auto& scale = spawner.scale_by_players) {
      check.within(scale->above, above_range, path / "scale_by_players" / "above");
      check.within(scale->min_seconds, min_range, path / "scale_by_players" / "min_seconds");
    }
  }

  static void adjust_wait(Context<ScaledDelay> spawner, const Vacancy& vacancy, Wait& wait) {
    const auto& scale = *spawner.definition().scale_by_players;
    if (vacancy.had_entity() && wait.due && spawner.headcount() > scale.above) {
      const double scaled = to_seconds(*wait.due - vacancy.since) *
                            static_cast<double>(scale.above) /
                            static_cast<double>(spawner.headcount());
      wait.due = std::min(*wait.due, vacancy.since + to_delay(std::max(scaled, scale.min_seconds)));
    }
  }
};

}  // namespace populace::rule
