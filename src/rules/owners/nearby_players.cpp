#include "src/rules/owners/nearby_players.hpp"

#include <algorithm>
#include <utility>

#include "src/placement/distance.hpp"

namespace populace {

void NearbyPlayers::update(Neighbourhood neighbourhood) {
  grid_.reset();
  known_ = std::move(neighbourhood);
}

void NearbyPlayers::update(const PlayerMoved& moved) {
  const auto [entry, is_new] = known_.players.try_emplace(moved.player);
  auto& [player, place] = *entry;
  if (grid_ && !is_new) {
    grid_->erase(&player, place.ground());
  }
  if (!moved.place) {
    known_.players.erase(entry);
    return;
  }
  place = *moved.place;
  if (grid_) {
    grid_->insert(&player, place.ground());
  }
}

void NearbyPlayers::refit(const Blueprint& blueprint, const Slots& slots) {
  const auto watch = blueprint.subscription->players.value_or(PlayerWatch{});
  watched_distance_ = watch.distance;
  reach_ = blueprint.reach();
  if (!watch.around_entities) {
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

bool NearbyPlayers::any_within(double range, Vec2 point) const {
  if (const auto* crowd = grid()) {
    return crowd->any_within(point, range, [](const std::string*, Vec2) { return true; });
  }
  return std::ranges::any_of(known_.players, [&](const auto& player) {
    return distance(player.second.ground(), point) <= range;
  });
}

bool NearbyPlayers::any_closer_than(double limit, Vec2 point) const {
  if (const auto* crowd = grid()) {
    return crowd->any_closer_than(point, limit);
  }
  return std::ranges::any_of(known_.players, [&](const auto& player) {
    return distance(player.second.ground(), point) < limit;
  });
}

const NearbyPlayers::Grid* NearbyPlayers::grid() const {
  constexpr std::size_t most_to_scan = 32;
  if (!grid_ && known_.players.size() > most_to_scan) {
    grid_ = std::make_unique<Grid>(watched_distance_);
    for (const auto& [player, place] : known_.players) {
      grid_->insert(&player, place.ground());
    }
  }
  return grid_.get();
}

}  // namespace populace
