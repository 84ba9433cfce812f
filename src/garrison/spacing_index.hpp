#pragma once

#include <cstddef>
#include <vector>

#include "src/garrison/point_grid.hpp"
#include "src/garrison/rows.hpp"
#include "src/placement/box.hpp"

namespace populace {

/// The units and group centres that a job keeps its distance from. Those of neighbouring jobs are
/// added first, one to a step, and its own as they are placed.
class SpacingIndex {
 public:
  SpacingIndex(const JobRow& job, std::vector<const JobRow*> neighbours, std::int64_t own_groups);

  [[nodiscard]] bool done() const {
    return units.ready() && centres.ready() && neighbours_.empty();
  }
  void step();

  PointGrid units;
  PointGrid centres;

 private:
  void gather_from(const JobRow& neighbour);

  Box reach_;
  std::vector<const JobRow*> neighbours_;
  std::size_t group_ = 0;  ///< in the last of `neighbours_`
  std::size_t unit_ = 0;
};

}  // namespace populace
