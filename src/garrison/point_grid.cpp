#include "src/garrison/point_grid.hpp"

#include <algorithm>
#include <bit>

#include "src/placement/distance.hpp"

namespace populace {
namespace {

/// Keeps a cell's number within 64 bits for every legal coordinate.
constexpr double smallest_cell = 1e-6;

/// Beyond this, a job that large grows its grid as it goes.
constexpr std::int64_t largest_capacity = std::int64_t{1} << 24;

constexpr std::size_t buckets_per_step = 256;

std::size_t bounded(std::int64_t capacity) {
  return std::clamp<std::int64_t>(capacity, 1, largest_capacity);
}

}  // namespace

// With cells twice as wide as the reach, a search touches at most two by two of them.
PointGrid::PointGrid(double reach, std::int64_t capacity)
    : cells_per_length_{1 / std::max(2 * reach, smallest_cell)},
      buckets_{std::bit_ceil(4 * bounded(capacity))} {
  heads_.reserve(buckets_);
  entries_.reserve(bounded(capacity));
}

void PointGrid::prepare_step() {
  heads_.resize(std::min(buckets_, heads_.size() + buckets_per_step));
}

void PointGrid::add(Vec2 point) {
  auto& head = heads_[bucket_of(cell_of(point.x), cell_of(point.z))];
  entries_.push_back({.point = point, .next = head});
  head = static_cast<Link>(entries_.size());
}

void PointGrid::remove_newest() {
  const auto [point, next] = entries_.back();
  heads_[bucket_of(cell_of(point.x), cell_of(point.z))] = next;
  entries_.pop_back();
}

bool PointGrid::is_clear(Vec2 place, double distance) const {
  if (distance <= 0) {
    return true;
  }
  const auto first_column = cell_of(place.x - distance);
  const auto last_column = cell_of(place.x + distance);
  const auto last_row = cell_of(place.z + distance);
  for (auto row = cell_of(place.z - distance); row <= last_row; ++row) {
    for (auto column = first_column; column <= last_column; ++column) {
      for (auto link = heads_[bucket_of(column, row)]; link != 0; link = entries_[link - 1].next) {
        if (squared_distance(entries_[link - 1].point, place) < distance * distance) {
          return false;
        }
      }
    }
  }
  return true;
}

// Rounding towards zero doubles the width of cell 0, which does no harm and is quicker than floor.
std::int64_t PointGrid::cell_of(double coordinate) const {
  return static_cast<std::int64_t>(coordinate * cells_per_length_);
}

// The cells of a row stay side by side in memory.
std::size_t PointGrid::bucket_of(std::int64_t column, std::int64_t row) const {
  const auto row_start = (static_cast<std::uint64_t>(row) * 0x9e3779b97f4a7c15U) >> 32U;
  return (row_start + static_cast<std::uint64_t>(column)) & (buckets_ - 1);
}

}  // namespace populace
