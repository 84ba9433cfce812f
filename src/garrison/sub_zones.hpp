#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "src/garrison/point_grid.hpp"
#include "src/garrison/site.hpp"

namespace populace {

/// Where a group looks for its centre: a disc, or the part of it that lies in a square.
struct Plot {
  [[nodiscard]] Vec2 sample(Random& random) const;

  Disc disc{};
  std::optional<Box> square{};
};

/// Lays equal discs out within a job's radius and weighs them, one test of the ground to a step.
///
/// A large job weighs and fills each disc plot by plot. What it then reads stays in the cache, so a
/// unit costs about the same in a job of any size.
class SubZones {
 public:
  struct Wanted {
    std::int64_t count = 1;  ///< one sub-zone is the job's whole disc
    std::int64_t groups = 0;
    std::int64_t operation_limit = 1;
  };

  SubZones(const Site& site, Wanted wanted, Random random);

  [[nodiscard]] bool done() const { return discs_left_ == 0 && !is_weighing(); }
  void step();

  /// Shares the groups out by weight. If no usable ground was found, it is the job's whole disc.
  [[nodiscard]] Plot home_of(std::int64_t group) const;

  [[nodiscard]] const std::vector<Disc>& discs() const { return discs_; }

 private:
  void try_centre();
  void probe();
  [[nodiscard]] bool is_weighing() const;
  [[nodiscard]] Plot plot_at(std::int64_t place) const;

  const Site* site_;
  Wanted wanted_;
  Random random_;
  double radius_;
  std::int64_t plots_per_side_;
  PointGrid centres_;
  std::int64_t discs_left_;
  std::int64_t unplaced_ = 0;
  std::int64_t attempt_ = 0;
  std::int64_t probes_ = 0;
  std::vector<Disc> discs_;
  std::vector<double> weight_so_far_;  ///< for each plot of each disc
};

}  // namespace populace
