#pragma once

#include <populace/geometry.hpp>
#include <vector>

#include "src/placement/random.hpp"

namespace populace {

/// Draws points of a polygon, uniform by area, in logarithmic time however thin or bent it is.
class PolygonSampler {
 public:
  explicit PolygonSampler(const Polygon& polygon);

  [[nodiscard]] Vec2 sample(Random& random) const;

 private:
  struct Triangle {
    Vec2 a;
    Vec2 b;
    Vec2 c;
    double area_so_far = 0;  ///< of this triangle and those before it
  };

  void add(Vec2 a, Vec2 b, Vec2 c);

  std::vector<Triangle> triangles_;
};

}  // namespace populace
