#include "src/rules/owners/nearby_players.hpp"

#include <algorithm>

#include "src/placement/distance.hpp"

namespace populace {

void NearbyPlayers::update(const PlayerMoved& moved) {
  if (moved.place) {
    known_.players.insert_or_assign(moved.player, *moved.place);
  } else {
    known_.players.erase(moved.player);
  }
}

void NearbyPlayers::refit(const Blueprint& blueprint, const Slots& slots) {
  reach_ = blueprint.reach(blueprint.area.bounds());
  if (!reach_ || !blueprint.subscription->players->around_entities) {
    return;
  }
  for (const auto& slot : slots.all_compact()) {
    if (const auto ground = slot.ground()) {
      extend(blueprint, *ground);
    }
  }
}

void NearbyPlayers::extend(const Blueprint& blueprint, Vec2 entity) {
  const auto& watch = blueprint.subscription->players;
  if (!watch || !watch->around_entities) {
    return;
  }
  const auto needed = *blueprint.reach(Box::at(entity));
  if (!reach_->contains(needed)) {
    // With room to spare, so that a wandering entity does not move the reach at every step.
    const auto roomy = needed.grown(watch->distance / 4);
    reach_->include(roomy.min);
    reach_->include(roomy.max);
  }
}

bool NearbyPlayers::any_within(double range, const Area& area, const Slots& slots) const {
  const auto by_the_area = [&](const auto& player) {
    return area.distance_to(player.second) <= range;
  };
  const auto by_an_entity = [&](const auto& player) {
    return std::ranges::any_of(slots.all_compact(), [&](const CompactSlot& slot) {
      const auto ground = slot.ground();
      return ground && distance(*ground, player.second) <= range;
    });
  };
  return std::ranges::any_of(known_.players, by_the_area) ||
         std::ranges::any_of(known_.players, by_an_entity);
}

bool NearbyPlayers::any_closer_than(double limit, Vec2 point) const {
  return std::ranges::any_of(
      known_.players, [&](const auto& player) { return distance(player.second, point) < limit; });
}

}  // namespace populace
