#pragma once

#include <cstddef>
#include <cstdint>
#include <populace/geometry.hpp>
#include <span>
#include <vector>

#include "src/placement/box.hpp"

namespace populace {

/// Points sorted into cells so small that any two in one cell are within `distance` of each other.
///
/// Columns and cells begin where the points do, not on a lattice, so empty ground costs nothing and
/// no ratio of coordinates to distance overflows. The order of the input has no effect.
class Cells {
 public:
  Cells(std::vector<Vec2> points, double distance);

  [[nodiscard]] std::size_t size() const { return cells_.size(); }

  /// The caller may reorder them within the cell.
  [[nodiscard]] std::span<Vec2> points_in(std::size_t cell) {
    return std::span{points_}.subspan(cells_[cell].first, cells_[cell].count);
  }

  /// The other cells that can hold a point within `distance` of one in `cell`: about 25 at most.
  [[nodiscard]] std::span<const std::uint32_t> near(std::size_t cell) const {
    return std::span{near_}.subspan(near_start_[cell], near_start_[cell + 1] - near_start_[cell]);
  }

 private:
  struct Cell {
    Box bounds{};
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  void cut(double side);
  void list_near_cells(std::size_t column, double distance);

  std::vector<Vec2> points_;
  std::vector<Cell> cells_;                  ///< column by column, each in rising `z`
  std::vector<std::uint32_t> column_start_;  ///< in `cells_`, and then their end
  std::vector<std::uint32_t> near_;
  std::vector<std::size_t> near_start_{0};
};

}  // namespace populace
