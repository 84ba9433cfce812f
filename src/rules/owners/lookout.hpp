#pragma once

#include <optional>

#include "src/placement/box.hpp"
#include "src/rules/owners/blueprint.hpp"
#include "src/rules/owners/slots.hpp"
#include "src/rules/owners/surroundings.hpp"

namespace populace {

/// A spawner's view of the players around its area and its entities.
class Lookout {
 public:
  void see(Neighbourhood neighbourhood) { seen_ = std::move(neighbourhood); }
  void see(const Sighting& sighting);

  /// Watches the area and the slots' entities, and no more.
  void refit(const Blueprint& blueprint, const Slots& slots);
  /// Watches around an entity as well.
  void follow(const Blueprint& blueprint, Vec2 entity);

  /// The ground whose players it needs to hear of.
  [[nodiscard]] const std::optional<Box>& reach() const { return reach_; }

  /// Whether the spawner's `proximity` range holds, given whether it held before.
  [[nodiscard]] bool players_near(const Blueprint& blueprint, const Slots& slots,
                                  bool were_near) const;

  [[nodiscard]] bool anyone_closer_than(double limit, Vec2 point) const;

 private:
  [[nodiscard]] bool anyone_within(double range, const Blueprint& blueprint,
                                   const Slots& slots) const;

  Neighbourhood seen_;
  std::optional<Box> reach_;
};

}  // namespace populace
