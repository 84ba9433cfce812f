#pragma once

#include <memory>
#include <optional>
#include <populace/geometry.hpp>
#include <populace/ids.hpp>

namespace populace {

/// Finds the entity nearest to a point, in logarithmic time however many share one spot.
class PointIndex {
 public:
  PointIndex();
  PointIndex(PointIndex&& other) noexcept;
  PointIndex& operator=(PointIndex&& other) noexcept;
  ~PointIndex();

  void insert(Vec2 point, EntityId entity);
  /// Does nothing if it is not there.
  void erase(Vec2 point, EntityId entity);

  /// Of those on one spot, the oldest.
  [[nodiscard]] std::optional<EntityId> nearest(Vec2 from) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace populace
