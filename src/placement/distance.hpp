#pragma once

#include <cmath>
#include <populace/geometry.hpp>

#include "src/placement/box.hpp"

namespace populace {

inline double squared_distance(Vec2 a, Vec2 b) {
  return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
}

/// Between the nearest points of two finite boxes; 0 if they overlap.
inline double squared_gap(const Box& a, const Box& b) {
  // Exactly `max(value, 0)`, which compilers turn into a branch that is often mispredicted.
  const auto above_zero = [](double value) { return (value + std::abs(value)) / 2; };
  const double x = above_zero(a.min.x - b.max.x) + above_zero(b.min.x - a.max.x);
  const double z = above_zero(a.min.z - b.max.z) + above_zero(b.min.z - a.max.z);
  return x * x + z * z;
}

inline double squared_gap_to(const Box& box, Vec2 point) {
  return squared_gap(box, Box::at(point));
}

/// Not `std::hypot`, whose last digit differs between platforms.
inline double distance(Vec2 a, Vec2 b) { return std::sqrt(squared_distance(a, b)); }

}  // namespace populace
