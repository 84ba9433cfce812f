#pragma once

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

/// Says why a spawner with a `count` of 0 spawns nothing.
struct ZeroCount {
  static bool applies(const Blueprint& blueprint) {
    return blueprint.definition.count == 0 && blueprint.as<EncounterRole>() == nullptr;
  }

  static void explain(View<ZeroCount> /*spawner*/, Reasons& reasons) {
    reasons.add("Its count is 0.");
  }
};

}  // namespace populace::rule
