#pragma once

#include <cstddef>
#include <cstdint>
#include <populace/terrain.hpp>
#include <span>
#include <vector>

namespace populace {

/// A summed-area table of buildings, which counts those in any block of cells in constant time.
/// That settles points far from all buildings or in a dense town; others need an exact test.
class BuildingCounts {
 public:
  explicit BuildingCounts(std::span<const Building> buildings);

  /// True only if no building's edge is closer to `point` than `distance`.
  [[nodiscard]] bool surely_clear(Vec2 point, double distance) const;

  /// True only if one is.
  [[nodiscard]] bool surely_near(Vec2 point, double distance) const;

 private:
  /// Cells are counted from 1. All ground beyond the buildings falls into the outermost ones.
  [[nodiscard]] std::size_t column_of(double x) const;
  [[nodiscard]] std::size_t row_of(double z) const;

  /// From the first column and row to the last, inclusive.
  [[nodiscard]] std::uint32_t count(std::size_t first_column, std::size_t last_column,
                                    std::size_t first_row, std::size_t last_row) const;

  Vec2 origin_;
  double cells_per_length_ = 0;
  double largest_radius_ = 0;
  std::size_t side_;  ///< in cells
  std::vector<std::uint32_t> sums_;
};

}  // namespace populace
