#pragma once

#include <cstdint>
#include <vector>

#include "src/garrison/point_grid.hpp"
#include "src/garrison/site.hpp"

namespace populace {

/// Lays equal discs out within a job's radius and weighs them, one test of the ground to a step.
class SubZones {
 public:
  SubZones(const Site& site, std::int64_t count, std::int64_t operation_limit, Random random);

  [[nodiscard]] bool done() const { return wanted_ == 0 && probes_left_ == 0; }
  void step();

  /// Shares groups out by weight, and interleaves them, so that a job that is cut short still
  /// covers all its sub-zones. With one sub-zone, or none on allowed ground, it is the job's disc.
  [[nodiscard]] Disc home_of(std::int64_t group) const;

  [[nodiscard]] const std::vector<Disc>& discs() const { return discs_; }

 private:
  void try_centre();

  const Site* site_;
  std::int64_t operation_limit_;
  Random random_;
  double radius_;
  std::int64_t wanted_;
  std::int64_t homeless_ = 0;
  std::int64_t attempt_ = 0;
  std::int64_t probes_left_ = 0;  ///< for the newest disc
  PointGrid centres_;
  std::vector<Disc> discs_;
  std::vector<double> weight_so_far_;
};

}  // namespace populace
