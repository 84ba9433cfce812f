#pragma once

#include <boost/describe/class.hpp>
#include <vector>

namespace populace {

/// A place on the ground. JSON writes it as `[x, z]`.
struct Vec2 {
  double x = 0;
  double z = 0;

  bool operator==(const Vec2&) const = default;
};
BOOST_DESCRIBE_STRUCT(Vec2, (), (x, z))

/// A simple polygon, convex or not, in either winding. The last corner joins the first.
using Polygon = std::vector<Vec2>;

/// Where an entity stands. populace reasons about `x` and `z` and passes the rest on.
struct Pose {
  double x = 0;
  double z = 0;
  double y = 0;
  double facing = 0;

  [[nodiscard]] Vec2 ground() const { return {.x = x, .z = z}; }
  bool operator==(const Pose&) const = default;
};
BOOST_DESCRIBE_STRUCT(Pose, (), (x, z, y, facing))

}  // namespace populace
