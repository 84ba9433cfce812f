#pragma once

#include <optional>
#include <utility>

#include "src/placement/box.hpp"
#include "src/rules/owners/blueprint.hpp"
#include "src/rules/owners/slots.hpp"
#include "src/rules/owners/surroundings.hpp"

namespace populace {

/// The players within a spawner's reach: the ground around its area, and around its entities if a
/// rule asks for that.
class NearbyPlayers {
 public:
  void update(Neighbourhood neighbourhood) { known_ = std::move(neighbourhood); }
  void update(const PlayerMoved& moved);

  /// Makes the reach cover the area and the slots' entities, and no more.
  void refit(const Blueprint& blueprint, const Slots& slots);
  /// Makes it cover one more entity.
  void extend(const Blueprint& blueprint, Vec2 entity);

  [[nodiscard]] const std::optional<Box>& reach() const { return reach_; }
  /// False until the zone has told of the players in a reach that has grown.
  [[nodiscard]] bool complete() const { return known_.reach && known_.reach->contains(*reach_); }

  /// Of the area or of an entity, inclusive.
  [[nodiscard]] bool any_within(double range, const Area& area, const Slots& slots) const;
  [[nodiscard]] bool any_closer_than(double limit, Vec2 point) const;

 private:
  Neighbourhood known_;
  std::optional<Box> reach_;
};

}  // namespace populace
