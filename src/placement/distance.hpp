#pragma once

#include <cmath>
#include <populace/geometry.hpp>

namespace populace {

inline double squared_distance(Vec2 a, Vec2 b) {
  return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
}

/// Not `std::hypot`, whose last digit differs between platforms.
inline double distance(Vec2 a, Vec2 b) { return std::sqrt(squared_distance(a, b)); }

}  // namespace populace
