#pragma once

#include <memory>
#include <populace/options.hpp>
#include <utility>

#include "src/rules/owners/blueprint.hpp"

namespace populace::test {

inline BlueprintPtr blueprint(SpawnerDefinition definition, Role role = {}) {
  return std::make_shared<const Blueprint>(
      Plan{.definition = std::move(definition), .role = std::move(role)}, Calendar{ClockOptions{}});
}

/// Point N lies at x = N.
inline std::vector<SpawnPoint> row_of_points(int count) {
  std::vector<SpawnPoint> points(count);
  for (int index = 0; index < count; ++index) {
    points[index].x = index;
  }
  return points;
}

}  // namespace populace::test
