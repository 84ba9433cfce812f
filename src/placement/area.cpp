#include "src/placement/area.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <populace/definitions.hpp>
#include <utility>
#include <vector>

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

struct Area::Detail {
  std::vector<Vec2> points{};
  std::optional<Outline> outline{};
  std::optional<PolygonSampler> sampler{};
};

Area::Area(const SpawnerDefinition& definition)
    : centre_{.x = definition.x, .z = definition.z},
      radius_{definition.radius},
      bounds_{Box::at(centre_).grown(radius_)} {
  if (!definition.points.empty()) {
    Detail detail;
    detail.points.reserve(definition.points.size());
    for (const auto& point : definition.points) {
      if (is_listed(point)) {
        detail.points.push_back({.x = point.x, .z = point.z});
      }
    }
    form_ = Form::points;
    bounds_ = Box::around(detail.points).grown(radius_);
    detail_ = std::make_shared<const Detail>(std::move(detail));
  } else if (is_rectangle(definition.polygon)) {
    form_ = Form::rectangle;
    bounds_ = Box::around(definition.polygon);
  } else if (!definition.polygon.empty()) {
    form_ = Form::polygon;
    bounds_ = Box::around(definition.polygon);
    detail_ = std::make_shared<const Detail>(Detail{.outline = Outline{definition.polygon},
                                                    .sampler = PolygonSampler{definition.polygon}});
  }
}

Vec2 Area::sample(Random& random) const {
  switch (form_) {
    case Form::rectangle:
      return {.x = random.between(bounds_.min.x, bounds_.max.x),
              .z = random.between(bounds_.min.z, bounds_.max.z)};
    case Form::polygon:
      return detail_->sampler->sample(random);
    case Form::points:
      return random.in_disc(detail_->points[random.below(detail_->points.size())], radius_);
    case Form::disc:
      break;
  }
  return random.in_disc(centre_, radius_);
}

double Area::distance_to(Vec2 point) const {
  switch (form_) {
    case Form::rectangle:
      return std::sqrt(squared_gap_to(bounds_, point));
    case Form::polygon:
      return detail_->outline->distance_to(point);
    case Form::points:
      return std::max(0.0, distance_to_nearest(detail_->points, point) - radius_);
    case Form::disc:
      break;
  }
  return std::max(0.0, distance(point, centre_) - radius_);
}

}  // namespace populace
