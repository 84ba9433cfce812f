#include "src/garrison/close_pair.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "src/placement/distance.hpp"

namespace populace {
namespace {

/// Against a set this small, trying all pairs is linear.
constexpr std::size_t few_points = 16;

bool any_of_all_pairs(std::span<const Vec2> one, std::span<const Vec2> other, double distance) {
  return std::ranges::any_of(one, [&](Vec2 a) {
    return std::ranges::any_of(
        other, [&](Vec2 b) { return squared_distance(a, b) <= distance * distance; });
  });
}

/// Moves the points that are within `distance` of `box` to the front, and returns them.
std::span<Vec2> those_near(std::span<Vec2> points, const Box& box, double distance) {
  const auto far = std::ranges::partition(
      points, [&](Vec2 point) { return squared_gap_to(box, point) <= distance * distance; });
  return {points.begin(), far.begin()};
}

/// Halves `one`, and tries each half against the part of `other` that it can reach.
bool any_by_halving(std::span<Vec2> one, std::span<Vec2> other, double distance) {
  const auto bounds = Box::around(one);
  other = those_near(other, bounds, distance);
  if (std::min(one.size(), other.size()) <= few_points) {
    return any_of_all_pairs(other, one, distance);
  }
  const bool wide = bounds.max.x - bounds.min.x > bounds.max.z - bounds.min.z;
  const auto half = one.size() / 2;
  std::ranges::nth_element(one, one.begin() + static_cast<std::ptrdiff_t>(half), {},
                           wide ? &Vec2::x : &Vec2::z);
  // The two sets take turns at being halved.
  return any_by_halving(other, one.first(half), distance) ||
         any_by_halving(other, one.subspan(half), distance);
}

}  // namespace

bool has_close_pair(std::span<const Vec2> one, std::span<const Vec2> other, double distance) {
  if (std::min(one.size(), other.size()) <= few_points) {
    return any_of_all_pairs(one, other, distance);
  }
  if (any_of_all_pairs(one.first(few_points), other.first(few_points), distance)) {
    return true;
  }
  std::vector<Vec2> first(one.begin(), one.end());
  std::vector<Vec2> second(other.begin(), other.end());
  return any_by_halving(first, second, distance);
}

}  // namespace populace
