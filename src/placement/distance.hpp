#pragma once

#include <algorithm>
#include <cmath>
#include <populace/geometry.hpp>

#include "src/placement/box.hpp"

namespace populace {

inline double squared_distance(Vec2 a, Vec2 b) {
  return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
}

/// Between the nearest points of two boxes; 0 if they overlap.
inline double squared_gap(const Box& a, const Box& b) {
  const double x = std::max(std::max(a.min.x - b.max.x, b.min.x - a.max.x), 0.0);
  const double z = std::max(std::max(a.min.z - b.max.z, b.min.z - a.max.z), 0.0);
  return x * x + z * z;
}

/// Not `std::hypot`, whose last digit differs between platforms.
inline double distance(Vec2 a, Vec2 b) { return std::sqrt(squared_distance(a, b)); }

}  // namespace populace
