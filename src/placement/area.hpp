#pragma once

#include <cstddef>
#include <memory>
#include <populace/geometry.hpp>
#include <variant>

#include "src/placement/box.hpp"
#include "src/placement/distance.hpp"
#include "src/placement/random.hpp"

namespace populace {

struct SpawnerDefinition;
struct SpawnPoint;

/// A point of weight 0 is as if it were not listed.
bool is_listed(const SpawnPoint& point);

/// The ground that a spawner covers: a disc, a polygon, or discs around points.
/// It is immutable, and copies share their data.
class Area {
 public:
  /// The origin alone.
  Area() = default;
  explicit Area(const SpawnerDefinition& definition);

  /// A point of the disc or the polygon, uniform by area. A rectangle never gives its two upper
  /// edges. With `points`, it picks any; an owner that tracks which are taken picks for itself.
  [[nodiscard]] Vec2 sample(Random& random) const;

  /// 0 inside.
  [[nodiscard]] double distance_to(Vec2 point) const;

  [[nodiscard]] Box bounds() const;

  /// How many of the definition's points are listed.
  [[nodiscard]] std::size_t point_count() const;

 private:
  struct Disc {
    Vec2 centre;
    double radius;
  };
  struct Outlined;
  struct Points;
  using OutlinedPtr = std::shared_ptr<const Outlined>;
  using PointsPtr = std::shared_ptr<const Points>;

  std::variant<Disc, Box, OutlinedPtr, PointsPtr> shape_{Disc{}};
};

}  // namespace populace
