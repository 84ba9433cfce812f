#pragma once

#include <algorithm>

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

/// A kind's `max`: it is not drawn while so many are alive.
struct KindMax {
  static bool applies(const Blueprint& blueprint) {
    return std::ranges::any_of(blueprint.definition.kinds,
                               [](const WeightedKind& kind) { return kind.max.has_value(); });
  }

  static void adjust_kinds(View<KindMax> spawner, KindChoice& kinds) {
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
      if (spawner.slots().tally().is_full(kind)) {
        kinds[kind].barred_until = Time::max();
      }
    }
  }
};

}  // namespace populace::rule
