#pragma once

#include <cstdint>
#include <populace/definitions.hpp>
#include <span>
#include <vector>

#include "src/placement/random.hpp"

namespace populace {

/// Draws points by weight in logarithmic time, from a Fenwick tree of the free ones. Weights are
/// whole numbers here, so that a draw does not depend on what was taken and freed before it.
class WeightedPoints {
 public:
  explicit WeightedPoints(const std::vector<SpawnPoint>& points);

  /// An entity takes a point, or with -1 leaves it.
  void count_entity(std::uint32_t point, std::int32_t change);

  [[nodiscard]] std::size_t free_points() const { return free_points_; }
  /// `excluded` are free points in rising order, and not all of them.
  [[nodiscard]] std::uint32_t draw_free(std::span<const std::uint32_t> excluded,
                                        Random& random) const;
  [[nodiscard]] std::uint32_t draw_any(Random& random) const;

 private:
  [[nodiscard]] std::uint64_t weight_of(std::uint32_t point) const {
    return sums_[point + 1] - sums_[point];
  }
  [[nodiscard]] std::uint64_t free_weight_before(std::size_t point) const;
  void set_free(std::uint32_t point, bool free);

  std::vector<std::uint64_t> sums_;  ///< of the weights of all points before each
  std::vector<std::uint64_t> tree_;
  std::vector<std::int32_t> entities_;
  std::size_t free_points_ = 0;
};

}  // namespace populace
