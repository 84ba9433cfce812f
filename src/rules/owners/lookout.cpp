#include "src/rules/owners/lookout.hpp"

#include <algorithm>

#include "src/placement/distance.hpp"

namespace populace {

void Lookout::see(const Sighting& sighting) {
  if (sighting.place) {
    seen_.players.insert_or_assign(sighting.player, *sighting.place);
  } else {
    seen_.players.erase(sighting.player);
  }
}

void Lookout::refit(const Blueprint& blueprint, const Slots& slots) {
  reach_ = blueprint.reach(blueprint.area.bounds());
  if (blueprint.player_range() == nullptr) {
    return;
  }
  for (const auto& slot : slots.all_stowed()) {
    if (const auto ground = slot.ground()) {
      follow(blueprint, *ground);
    }
  }
}

void Lookout::follow(const Blueprint& blueprint, Vec2 entity) {
  const auto* range = blueprint.player_range();
  if (range == nullptr) {
    return;
  }
  const auto needed = *blueprint.reach(Box::at(entity));
  if (!reach_->contains(needed)) {
    // With room to spare, so that a wandering entity does not move the reach at every stride.
    const auto roomy = needed.grown(range->unload_distance() / 4);
    reach_->include(roomy.min);
    reach_->include(roomy.max);
  }
}

bool Lookout::players_near(const Blueprint& blueprint, const Slots& slots, bool were_near) const {
  const auto& range = *blueprint.player_range();
  if (!were_near) {
    return anyone_within(range.load, blueprint, slots);
  }
  // Until the zone has told of the whole reach, someone may stand beside an entity unseen.
  const bool sees_all = seen_.reach && seen_.reach->contains(*reach_);
  return !sees_all || anyone_within(range.unload_distance(), blueprint, slots);
}

bool Lookout::anyone_closer_than(double limit, Vec2 point) const {
  return std::ranges::any_of(
      seen_.players, [&](const auto& player) { return distance(player.second, point) < limit; });
}

bool Lookout::anyone_within(double range, const Blueprint& blueprint, const Slots& slots) const {
  const auto by_the_area = [&](const auto& player) {
    return blueprint.area.distance_to(player.second) <= range;
  };
  const auto by_an_entity = [&](const auto& player) {
    return std::ranges::any_of(slots.all_stowed(), [&](const StowedSlot& slot) {
      const auto ground = slot.ground();
      return ground && distance(*ground, player.second) <= range;
    });
  };
  return std::ranges::any_of(seen_.players, by_the_area) ||
         std::ranges::any_of(seen_.players, by_an_entity);
}

}  // namespace populace
