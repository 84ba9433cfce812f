#pragma once

#include <populace/options.hpp>

#include "src/advice/delays.hpp"
#include "src/advice/warning_list.hpp"
#include "src/placement/terrain.hpp"

namespace populace {

/// Warns of placements that are refused always, often, or at a high price.
class GroundAdvisor {
 public:
  explicit GroundAdvisor(const SpawnerOptions& world);

  void review(const SpawnerDefinition& spawner, const FieldPath& path, WarningList& warnings) const;
  /// Only what the terrain does to its area. Answers whether anything can stand there.
  bool review_area(const SpawnerDefinition& spawner, const FieldPath& path,
                   WarningList& warnings) const;

 private:
  void review_retry(const SpawnerDefinition& spawner, const FieldPath& path,
                    WarningList& warnings) const;
  [[nodiscard]] bool terrain_may_refuse(const SpawnerDefinition& spawner) const;

  ZoneTerrains terrains_;
  Delays delays_;
  double attempts_;
};

}  // namespace populace
