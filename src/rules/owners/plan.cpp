#include "src/rules/owners/plan.hpp"

#include <utility>

namespace populace {

Plan Plan::for_set(SpawnSetDefinition set) {
  const double radius = set.points.empty() ? 0 : set.radius;
  return {.definition = {.name = std::move(set.name),
                         .zone = std::move(set.zone),
                         .instance = set.instance,
                         .count = set.total,
                         .x = set.x,
                         .z = set.z,
                         .radius = radius,
                         .points = std::move(set.points),
                         .y = set.y,
                         .facing = set.facing,
                         .kind = std::move(set.kind),
                         .kinds = std::move(set.kinds),
                         .appearance = std::move(set.appearance)},
          .role = SetRole{.pacing_seconds = set.pacing_seconds}};
}

}  // namespace populace
