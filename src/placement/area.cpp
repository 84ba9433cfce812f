#include "src/placement/area.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <populace/definitions.hpp>
#include <utility>
#include <vector>

#include "messages/overloaded.hpp"
#include "src/placement/outline.hpp"
#include "src/placement/polygon_sampler.hpp"

namespace populace {
namespace {

/// Whether the polygon is its own bounding box, with or without its first corner repeated.
bool is_rectangle(const Polygon& polygon) {
  if (polygon.size() != 4 && (polygon.size() != 5 || polygon.front() != polygon.back())) {
    return false;
  }
  const Vec2 a = polygon[0];
  const Vec2 c = polygon[2];
  const Vec2 one{.x = a.x, .z = c.z};
  const Vec2 other{.x = c.x, .z = a.z};
  return (polygon[1] == one && polygon[3] == other) || (polygon[1] == other && polygon[3] == one);
}

double distance_to_nearest(const std::vector<Vec2>& points, Vec2 from) {
  double nearest = std::numeric_limits<double>::infinity();
  for (const auto point : points) {
    nearest = std::min(nearest, squared_distance(point, from));
  }
  return std::sqrt(nearest);
}

}  // namespace

bool is_listed(const SpawnPoint& point) { return point.weight > 0; }

struct Area::Outlined {
  Outline outline;
  PolygonSampler sampler;
  Box bounds;
};

struct Area::Points {
  std::vector<Vec2> centres;
  double radius;
  Box bounds;
};

Area::Area(const SpawnerDefinition& definition) {
  const auto& polygon = definition.polygon;
  const auto radius = definition.radius;
  if (!definition.points.empty()) {
    std::vector<Vec2> centres;
    centres.reserve(definition.points.size());
    for (const auto& point : definition.points) {
      if (is_listed(point)) {
        centres.push_back({.x = point.x, .z = point.z});
      }
    }
    const auto bounds = Box::around(centres).grown(radius);
    shape_ = std::make_shared<const Points>(
        Points{.centres = std::move(centres), .radius = radius, .bounds = bounds});
  } else if (is_rectangle(polygon)) {
    shape_ = Box::around(polygon);
  } else if (!polygon.empty()) {
    shape_ = std::make_shared<const Outlined>(Outlined{.outline = Outline{polygon},
                                                       .sampler = PolygonSampler{polygon},
                                                       .bounds = Box::around(polygon)});
  } else {
    shape_ = Disc{.centre = {.x = definition.x, .z = definition.z}, .radius = radius};
  }
}

Vec2 Area::sample(Random& random) const {
  return std::visit(
      Overloaded{[&](const Disc& disc) { return random.in_disc(disc.centre, disc.radius); },
                 [&](const Box& box) {
                   return Vec2{.x = random.between(box.min.x, box.max.x),
                               .z = random.between(box.min.z, box.max.z)};
                 },
                 [&](const OutlinedPtr& polygon) { return polygon->sampler.sample(random); },
                 [&](const PointsPtr& points) {
                   const auto centre = points->centres[random.below(points->centres.size())];
                   return random.in_disc(centre, points->radius);
                 }},
      shape_);
}

double Area::distance_to(Vec2 point) const {
  return std::visit(
      Overloaded{[&](const Disc& disc) {
                   return std::max(0.0, distance(point, disc.centre) - disc.radius);
                 },
                 [&](const Box& box) { return std::sqrt(squared_gap_to(box, point)); },
                 [&](const OutlinedPtr& polygon) { return polygon->outline.distance_to(point); },
                 [&](const PointsPtr& points) {
                   return std::max(0.0,
                                   distance_to_nearest(points->centres, point) - points->radius);
                 }},
      shape_);
}

Box Area::bounds() const {
  return std::visit(
      Overloaded{[](const Disc& disc) { return Box::at(disc.centre).grown(disc.radius); },
                 [](const Box& box) { return box; },
                 [](const auto& shared) { return shared->bounds; }},
      shape_);
}

std::size_t Area::point_count() const {
  const auto* points = std::get_if<PointsPtr>(&shape_);
  return points != nullptr ? (*points)->centres.size() : 0;
}

}  // namespace populace
