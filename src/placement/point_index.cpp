#include "src/placement/point_index.hpp"

#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/algorithms/equals.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/distance/cartesian.hpp>
#include <boost/geometry/strategies/index/cartesian.hpp>
#include <set>
#include <tuple>

namespace populace {

namespace geometry = boost::geometry;

struct PointIndex::Parts {
  using Spot = geometry::model::point<double, 2, geometry::cs::cartesian>;
  using Entities = std::set<std::tuple<double, double, EntityId>>;

  /// Exact, where the default allows for rounding.
  struct Same {
    bool operator()(const Spot& a, const Spot& b) const {
      return a.get<0>() == b.get<0>() && a.get<1>() == b.get<1>();
    }
  };

  /// The end if nothing stands there.
  [[nodiscard]] Entities::const_iterator oldest_at(Vec2 point) const {
    const auto found = entities.lower_bound({point.x, point.z, EntityId{}});
    const bool is_there =
        found != entities.end() && std::get<0>(*found) == point.x && std::get<1>(*found) == point.z;
    return is_there ? found : entities.end();
  }

  /// Each spot once, since an R-tree would search through all that share one.
  geometry::index::rtree<Spot, geometry::index::quadratic<16>, geometry::index::indexable<Spot>,
                         Same>
      spots;
  Entities entities;
};

PointIndex::PointIndex() : parts_{std::make_unique<Parts>()} {}
PointIndex::PointIndex(PointIndex&& other) noexcept = default;
PointIndex& PointIndex::operator=(PointIndex&& other) noexcept = default;
PointIndex::~PointIndex() = default;

void PointIndex::insert(Vec2 point, EntityId entity) {
  if (parts_->oldest_at(point) == parts_->entities.end()) {
    parts_->spots.insert(Parts::Spot{point.x, point.z});
  }
  parts_->entities.emplace(point.x, point.z, entity);
}

void PointIndex::erase(Vec2 point, EntityId entity) {
  if (parts_->entities.erase({point.x, point.z, entity}) > 0 &&
      parts_->oldest_at(point) == parts_->entities.end()) {
    parts_->spots.remove(Parts::Spot{point.x, point.z});
  }
}

std::optional<EntityId> PointIndex::nearest(Vec2 from) const {
  Parts::Spot spot{};
  if (parts_->spots.query(geometry::index::nearest(Parts::Spot{from.x, from.z}, 1), &spot) == 0) {
    return std::nullopt;
  }
  return std::get<EntityId>(*parts_->oldest_at({.x = spot.get<0>(), .z = spot.get<1>()}));
}

}  // namespace populace
