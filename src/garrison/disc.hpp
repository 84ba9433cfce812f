#pragma once

#include <populace/garrison.hpp>

#include "src/placement/distance.hpp"
#include "src/placement/random.hpp"

namespace populace {

struct Disc {
  /// The ground that a job's units stand within.
  static Disc of(const JobRecord& job) {
    return {.centre = {.x = job.x, .z = job.z}, .radius = job.radius};
  }

  [[nodiscard]] bool contains(Vec2 point) const {
    return squared_distance(centre, point) <= radius * radius;
  }
  [[nodiscard]] Box bounds() const { return Box::at(centre).grown(radius); }
  [[nodiscard]] Vec2 sample(Random& random) const { return random.in_disc(centre, radius); }

  Vec2 centre{};
  double radius = 0;
};

}  // namespace populace
