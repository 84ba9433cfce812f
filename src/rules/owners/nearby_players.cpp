#include "src/rules/owners/nearby_players.hpp"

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
  return nearest(point, range).has_value();
}

bool NearbyPlayers::any_closer_than(double limit, Vec2 point) const {
  return nearest(point, limit).value_or(limit) < limit;
}

std::optional<double> NearbyPlayers::nearest(Vec2 point, double range) const {
  constexpr std::size_t most_to_scan = 32;
  if (!grid_ && known_.players.size() > most_to_scan) {
    grid_ = std::make_unique<Grid>(watched_distance_);
    for (const auto& [player, place] : known_.players) {
      grid_->insert(&player, place.ground());
    }
  }
  std::optional<double> least;
  const auto measure = [&](const std::string* /*player*/, Vec2 place) {
    if (const double apart = distance(place, point); apart <= least.value_or(range)) {
      least = apart;
    }
  };
  if (grid_) {
    grid_->for_each_within(point, range, measure);
  } else {
    for (const auto& [player, place] : known_.players) {
      measure(&player, place.ground());
    }
  }
  return least;
}

}  // namespace populace
