#pragma once

#include <map>
#include <vector>

#include "src/garrison/rows.hpp"
#include "src/placement/box_index.hpp"
#include "src/placement/terrain.hpp"

namespace populace {

/// Where a unit or a group of another job can be in the way of `job`.
Box reach_of(const JobRow& job);

/// Knows which completed jobs hold ground, on each terrain.
class Occupancy {
 public:
  explicit Occupancy(const ZoneTerrains& terrains) : terrains_{&terrains} {}

  /// `job` must stay where it is in memory until it is released.
  void hold(const JobRow& job);
  void release(const JobRow& job);

  /// The holders whose units may stand near enough to matter to `job`.
  [[nodiscard]] std::vector<const JobRow*> neighbours_of(const JobRow& job) const;

  /// Whether `other` is a neighbour of `job` while it holds its ground.
  [[nodiscard]] bool matters_to(const JobRow& job, const JobRow& other) const;

  /// Whether a completed job that gave up its ground could stand there again.
  [[nodiscard]] bool has_room_for(const JobRow& job) const;

 private:
  const ZoneTerrains* terrains_;
  std::map<TerrainId, BoxIndex> footprints_;
  std::map<JobId, const JobRow*> holders_;
};

}  // namespace populace
