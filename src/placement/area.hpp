#pragma once

#include <cstdint>
#include <memory>
#include <populace/geometry.hpp>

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

  [[nodiscard]] const Box& bounds() const { return bounds_; }

 private:
  enum class Form : std::uint8_t { disc, rectangle, polygon, points };
  struct Detail;

  Form form_ = Form::disc;
  Vec2 centre_;
  double radius_ = 0;
  Box bounds_;
  std::shared_ptr<const Detail> detail_;  ///< only a polygon and points need any
};

}  // namespace populace
