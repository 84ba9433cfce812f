#pragma once

#include <memory>
#include <optional>
#include <string>

#include "src/placement/box.hpp"
#include "src/placement/spatial_hash.hpp"
#include "src/rules/owners/blueprint.hpp"
#include "src/rules/owners/slots.hpp"
#include "src/rules/owners/surroundings.hpp"

namespace populace {

/// The players within an owner's reach: the ground around its area, and around its entities if a
/// rule asks for that.
class NearbyPlayers {
 public:
  void update(Neighbourhood neighbourhood);
  void update(const PlayerMoved& moved);

  /// Makes the reach cover the area and the slots' entities, and no more.
  void refit(const Blueprint& blueprint, const Slots& slots);
  /// Makes it cover one more entity.
  void extend(const Blueprint& blueprint, Vec2 entity);
  [[nodiscard]] const std::optional<Box>& reach() const { return reach_; }

  /// False until the zone has told of the players in a reach that has grown.
  [[nodiscard]] bool complete() const { return known_.reach && known_.reach->contains(*reach_); }
  [[nodiscard]] const auto& all() const { return known_.players; }

  /// Neither may be asked about more than the distance that is watched.
  [[nodiscard]] bool any_within(double range, Vec2 point) const;
  [[nodiscard]] bool any_closer_than(double limit, Vec2 point) const;

 private:
  using Grid = SpatialHash<const std::string*>;

  /// Null while there are few enough players to scan.
  [[nodiscard]] const Grid* grid() const;

  Neighbourhood known_;
  std::optional<Box> reach_;
  double watched_distance_ = 0;
  mutable std::unique_ptr<Grid> grid_;  ///< made by the first search among many players
};

}  // namespace populace
