#include "src/placement/outline.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "src/placement/distance.hpp"

namespace populace {
namespace {

constexpr double bands_per_edge = 8;

double squared_distance_to_edge(Vec2 point, Vec2 from, Vec2 to) {
  const Vec2 edge{.x = to.x - from.x, .z = to.z - from.z};
  const double along = (point.x - from.x) * edge.x + (point.z - from.z) * edge.z;
  const double length_squared = squared_distance(from, to);
  if (along <= 0) {
    return squared_distance(point, from);
  }
  if (along >= length_squared) {
    return squared_distance(point, to);
  }
  const double across = (point.x - from.x) * edge.z - (point.z - from.z) * edge.x;
  return across * across / length_squared;
}

}  // namespace

Outline::Outline(Polygon corners) : corners_{std::move(corners)}, bounds_{Box::around(corners_)} {
  // Bands a fixed share of the mean edge's height keep the lists' total length linear in the
  // corners.
  double climb = 0;
  for (std::size_t edge = 0; edge < corners_.size(); ++edge) {
    climb += std::abs(end_of(edge).z - corners_[edge].z);
  }
  const double share = climb > 0 ? (bounds_.max.z - bounds_.min.z) / climb : 0;
  bands_.resize(std::max<std::size_t>(
      1, static_cast<std::size_t>(bands_per_edge * share * static_cast<double>(corners_.size()))));

  for (std::uint32_t edge = 0; edge < corners_.size(); ++edge) {
    const auto [first, last] = std::minmax({band_of(corners_[edge].z), band_of(end_of(edge).z)});
    for (auto band = first; band <= last; ++band) {
      bands_[band].push_back(edge);
    }
  }
}

bool Outline::contains(Vec2 point) const {
  if (squared_gap_to(bounds_, point) > 0) {
    return false;
  }
  int crossings = 0;
  for (const auto edge : bands_[band_of(point.z)]) {
    const Vec2 from = corners_[edge];
    const Vec2 to = end_of(edge);
    const double side = (to.x - from.x) * (point.z - from.z) - (to.z - from.z) * (point.x - from.x);
    if (side == 0 && Box::around(std::array{from, to}).contains(point)) {
      return true;
    }
    const bool spans = (from.z <= point.z) != (to.z <= point.z);
    const bool lies_east = (side > 0) == (to.z > from.z);
    crossings += static_cast<int>(spans) * static_cast<int>(lies_east);
  }
  return crossings % 2 == 1;
}

double Outline::distance_to(Vec2 point) const {
  if (contains(point)) {
    return 0;
  }
  double nearest = std::numeric_limits<double>::infinity();
  for (std::size_t edge = 0; edge < corners_.size(); ++edge) {
    nearest = std::min(nearest, squared_distance_to_edge(point, corners_[edge], end_of(edge)));
  }
  return std::sqrt(nearest);
}

std::size_t Outline::band_of(double z) const {
  if (bands_.size() == 1) {
    return 0;
  }
  const double share = (z - bounds_.min.z) / (bounds_.max.z - bounds_.min.z);
  return std::min(bands_.size() - 1,
                  static_cast<std::size_t>(share * static_cast<double>(bands_.size())));
}

Vec2 Outline::end_of(std::size_t edge) const {
  return corners_[edge + 1 == corners_.size() ? 0 : edge + 1];
}

}  // namespace populace
