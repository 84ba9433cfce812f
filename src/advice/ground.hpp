#pragma once

#include <populace/options.hpp>

#include "src/advice/warning_list.hpp"
#include "src/placement/terrain.hpp"

namespace populace {

/// Warns of spawners' areas on which little or nothing can be placed.
class GroundAdvisor {
 public:
  explicit GroundAdvisor(const SpawnerOptions& world);

  void review(const SpawnerDefinition& spawner, const FieldPath& path, WarningList& warnings) const;

 private:
  ZoneTerrains terrains_;
  double attempts_;
};

}  // namespace populace
