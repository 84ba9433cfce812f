#pragma once

#include <algorithm>
#include <boost/describe/class.hpp>
#include <populace/geometry.hpp>
#include <span>

namespace populace {

/// A rectangle along the axes, its edges included.
struct Box {
  Vec2 min{};
  Vec2 max{};

  static Box at(Vec2 point) { return {.min = point, .max = point}; }

  /// The smallest box that holds `points`, of which there is at least one.
  static Box around(std::span<const Vec2> points) {
    auto box = at(points.front());
    for (const auto point : points) {
      box.include(point);
    }
    return box;
  }

  [[nodiscard]] bool contains(Vec2 point) const {
    return min.x <= point.x && point.x <= max.x && min.z <= point.z && point.z <= max.z;
  }

  [[nodiscard]] bool contains(const Box& other) const {
    return contains(other.min) && contains(other.max);
  }

  [[nodiscard]] bool overlaps(const Box& other) const {
    return min.x <= other.max.x && other.min.x <= max.x && min.z <= other.max.z &&
           other.min.z <= max.z;
  }

  /// Stretches the box to hold `point`.
  void include(Vec2 point) {
    min = {.x = std::min(min.x, point.x), .z = std::min(min.z, point.z)};
    max = {.x = std::max(max.x, point.x), .z = std::max(max.z, point.z)};
  }

  [[nodiscard]] Box grown(double margin) const {
    return {.min = {.x = min.x - margin, .z = min.z - margin},
            .max = {.x = max.x + margin, .z = max.z + margin}};
  }

  bool operator==(const Box&) const = default;
};
BOOST_DESCRIBE_STRUCT(Box, (), (min, max))

}  // namespace populace
