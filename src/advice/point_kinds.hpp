#pragma once

#include <algorithm>
#include <populace/definitions.hpp>

#include "src/placement/area.hpp"

namespace populace {

/// Whether the spawner's `kind` and `kinds` are not drawn there.
inline bool has_own_kind(const SpawnPoint& point) { return point.kind || !point.kinds.empty(); }

inline bool some_point_has_own_kind(const SpawnerDefinition& spawner) {
  return std::ranges::any_of(spawner.points, [](const SpawnPoint& point) {
    return is_listed(point) && has_own_kind(point);
  });
}

}  // namespace populace
