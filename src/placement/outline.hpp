#pragma once

#include <cstddef>
#include <cstdint>
#include <populace/geometry.hpp>
#include <vector>

#include "src/placement/box.hpp"

namespace populace {

/// A polygon with its edges sorted into horizontal bands, so that a coastline of thousands of
/// corners is tested about as quickly as a square.
class Outline {
 public:
  explicit Outline(Polygon corners);

  /// Its edges count as inside.
  [[nodiscard]] bool contains(Vec2 point) const;

  /// 0 inside.
  [[nodiscard]] double distance_to(Vec2 point) const;

  [[nodiscard]] const Box& bounds() const { return bounds_; }

 private:
  [[nodiscard]] std::size_t band_of(double z) const;
  [[nodiscard]] Vec2 end_of(std::size_t edge) const;

  Polygon corners_;  ///< an edge has the number of the corner at which it starts
  Box bounds_;
  std::vector<std::vector<std::uint32_t>> bands_;
};

}  // namespace populace
