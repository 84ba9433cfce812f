#include "src/garrison/building_counts.hpp"

#include <algorithm>
#include <cmath>

#include "src/placement/box.hpp"

namespace populace {
namespace {

constexpr double cells_per_building = 8;

/// Half the side of a square that fits inside a circle of radius 1.
constexpr double inscribed = 0.7;

std::size_t counts_cell(double offset, std::size_t side) {
  return static_cast<std::int32_t>(std::min(std::max(offset + 2, 1.0), static_cast<double>(side)));
}

}  // namespace

BuildingCounts::BuildingCounts(std::span<const Building> buildings)
    : side_{3 + static_cast<std::size_t>(
                    std::sqrt(cells_per_building * static_cast<double>(buildings.size())))},
      sums_((side_ + 1) * (side_ + 1)) {
  if (buildings.empty()) {
    return;
  }
  auto bounds = Box::at({.x = buildings.front().x, .z = buildings.front().z});
  for (const auto& [x, z, radius] : buildings) {
    bounds.include({.x = x, .z = z});
    largest_radius_ = std::max(largest_radius_, radius);
  }
  origin_ = bounds.min;
  cells_per_length_ = static_cast<double>(side_ - 3) /
                      std::max({bounds.max.x - bounds.min.x, bounds.max.z - bounds.min.z, 1.0});

  const auto stride = side_ + 1;
  for (const auto& building : buildings) {
    ++sums_[row_of(building.z) * stride + column_of(building.x)];
  }
  for (std::size_t row = 1; row <= side_; ++row) {
    std::uint32_t in_row = 0;
    for (std::size_t column = 1; column <= side_; ++column) {
      in_row += sums_[row * stride + column];
      sums_[row * stride + column] = in_row + sums_[(row - 1) * stride + column];
    }
  }
}

bool BuildingCounts::surely_clear(Vec2 point, double distance) const {
  const auto [min, max] = Box::at(point).grown(distance + largest_radius_);
  return count(column_of(min.x), column_of(max.x), row_of(min.z), row_of(max.z)) == 0;
}

bool BuildingCounts::surely_near(Vec2 point, double distance) const {
  const auto [min, max] = Box::at(point).grown(distance * inscribed);
  const auto first_column = column_of(min.x) + 1;
  const auto last_column = column_of(max.x) - 1;
  const auto first_row = row_of(min.z) + 1;
  const auto last_row = row_of(max.z) - 1;
  return first_column <= last_column && first_row <= last_row &&
         count(first_column, last_column, first_row, last_row) > 0;
}

std::size_t BuildingCounts::column_of(double x) const {
  return counts_cell((x - origin_.x) * cells_per_length_, side_);
}

std::size_t BuildingCounts::row_of(double z) const {
  return counts_cell((z - origin_.z) * cells_per_length_, side_);
}

std::uint32_t BuildingCounts::count(std::size_t first_column, std::size_t last_column,
                                    std::size_t first_row, std::size_t last_row) const {
  const auto below = (first_row - 1) * (side_ + 1);
  const auto top = last_row * (side_ + 1);
  return sums_[top + last_column] - sums_[top + first_column - 1] - sums_[below + last_column] +
         sums_[below + first_column - 1];
}

}  // namespace populace
