#include "src/garrison/cells.hpp"

#include <algorithm>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <utility>

#include "src/placement/distance.hpp"

namespace populace {
namespace {

/// A cell's diagonal is then below the distance, and neighbours lie at most two columns apart.
constexpr double cells_per_distance = 1.5;
constexpr std::size_t columns_in_reach = 2;

/// Takes from the front of `points`, which are sorted along `axis`, those within `side` of the
/// first.
std::span<Vec2> take_run(std::span<Vec2>& points, double Vec2::* axis, double side) {
  const double start = points.front().*axis;
  const auto end =
      std::ranges::find_if(points, [&](const Vec2& point) { return point.*axis - start > side; });
  const std::span run{points.begin(), end};
  points = points.subspan(run.size());
  return run;
}

}  // namespace

Cells::Cells(std::vector<Vec2> points, double distance) : points_{std::move(points)} {
  cut(distance / cells_per_distance);
  near_start_.reserve(cells_.size() + 1);
  for (std::size_t column = 0; column + 1 < column_start_.size(); ++column) {
    list_near_cells(column, distance);
  }
}

void Cells::cut(double side) {
  boost::sort::pdqsort_branchless(points_.begin(), points_.end(),
                                  [](Vec2 a, Vec2 b) { return a.x < b.x; });
  for (std::span rest{points_}; !rest.empty();) {
    column_start_.push_back(static_cast<std::uint32_t>(cells_.size()));
    auto column = take_run(rest, &Vec2::x, side);
    std::ranges::sort(column,
                      [](Vec2 a, Vec2 b) { return a.z < b.z || (a.z == b.z && a.x < b.x); });
    while (!column.empty()) {
      const auto members = take_run(column, &Vec2::z, side);
      cells_.push_back({.bounds = Box::around(members),
                        .first = static_cast<std::uint32_t>(members.data() - points_.data()),
                        .count = static_cast<std::uint32_t>(members.size())});
    }
  }
  column_start_.push_back(static_cast<std::uint32_t>(cells_.size()));
}

void Cells::list_near_cells(std::size_t column, double distance) {
  // For each column in reach: its first cell that is not too far below, and its end.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> windows;
  const auto last = std::min(column + columns_in_reach, column_start_.size() - 2);
  for (auto other = column - std::min(column, columns_in_reach); other <= last; ++other) {
    windows.emplace_back(column_start_[other], column_start_[other + 1]);
  }
  for (auto cell = column_start_[column]; cell < column_start_[column + 1]; ++cell) {
    const auto& bounds = cells_[cell].bounds;
    for (auto& [first, end] : windows) {
      while (first < end && bounds.min.z - cells_[first].bounds.max.z > distance) {
        ++first;
      }
      for (auto other = first; other < end && cells_[other].bounds.min.z - bounds.max.z <= distance;
           ++other) {
        if (other != cell && squared_gap(bounds, cells_[other].bounds) <= distance * distance) {
          near_.push_back(other);
        }
      }
    }
    near_start_.push_back(near_.size());
  }
}

}  // namespace populace
