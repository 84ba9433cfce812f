#include "src/garrison/point_grid.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include "src/placement/distance.hpp"

namespace populace {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// A search touches at most two by two cells of this size, rounding included.
constexpr double reaches_per_cell = 2.01;
constexpr double smallest_cell = 1e-3;

/// Beyond this, a job that large grows its grid as it goes.
constexpr std::int64_t largest_capacity = std::int64_t{1} << 24;

constexpr std::size_t buckets_per_step = 256;

std::size_t bounded(std::int64_t capacity) {
  return std::clamp<std::int64_t>(capacity, 1, largest_capacity);
}

}  // namespace

PointGrid::PointGrid(double reach, std::int64_t capacity)
    : cells_per_length_{1 / std::max(reaches_per_cell * reach, smallest_cell)},
      buckets_{std::bit_ceil(4 * bounded(capacity))} {
  heads_.reserve(buckets_);
  entries_.reserve(bounded(capacity) + 1);
  entries_.push_back({.point = {.x = infinity}});
}

void PointGrid::prepare_step() {
  heads_.resize(std::min(buckets_, heads_.size() + buckets_per_step));
}

void PointGrid::add(Vec2 point) {
  auto& head = heads_[bucket_of(cell_of(point.x), cell_of(point.z))];
  entries_.push_back({.point = point, .next = head});
  head = static_cast<EntryIndex>(entries_.size() - 1);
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
  const auto west = cell_of(place.x - distance);
  const auto east = cell_of(place.x + distance);
  const auto south = cell_of(place.z - distance);
  const auto north = cell_of(place.z + distance);
  std::array cursors{heads_[bucket_of(west, south)], heads_[bucket_of(east, south)],
                     heads_[bucket_of(west, north)], heads_[bucket_of(east, north)]};
  // The four chains are walked in step, since a branch for each would mostly be mispredicted.
  while (true) {
    double nearest = infinity;
    EntryIndex any_left = 0;
#ifdef __GNUC__
#pragma GCC unroll 4
#endif
    for (auto& cursor : cursors) {
      nearest = std::min(nearest, squared_distance(entries_[cursor].point, place));
      cursor = entries_[cursor].next;
      any_left |= cursor;
    }
    if (any_left == 0 || nearest < distance * distance) {
      return nearest >= distance * distance;
    }
  }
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
