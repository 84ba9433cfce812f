#include "src/advice/delays.hpp"

#include <algorithm>
#include <limits>

namespace populace {

Delays::Delays(const SpawnerOptions& world)
    : default_seconds_{world.default_respawn_seconds},
      // A clock that stands still is moved by commands, at any pace.
      seconds_per_game_hour_{
          world.clock.speed > 0 ? world.clock.day_seconds / 24 / world.clock.speed : 0} {}

double Delays::ordinary(const SpawnerDefinition& spawner) const {
  return spawner.respawn_seconds > 0 ? spawner.respawn_seconds : default_seconds_;
}

double Delays::longest_real(const SpawnerDefinition& spawner) const {
  double longest = ordinary(spawner);
  for (const auto& point : spawner.points) {
    longest = std::max(longest, point.respawn_seconds);
  }
  return longest + spawner.respawn_jitter_seconds;
}

double Delays::shortest(const SpawnerDefinition& spawner) const {
  double least = waits_only_by_respawn_rule(spawner) ? std::numeric_limits<double>::infinity()
                                                     : shortest_real(spawner);
  if (spawner.respawn) {
    least = std::min(least, shortest_by_rule(*spawner.respawn));
  }
  // A slot may join a wait that is nearly over, or be left behind.
  const bool may_skip = (spawner.refill_below && spawner.count > 1) || spawner.around_players;
  return may_skip ? 0 : least;
}

double Delays::shortest_real(const SpawnerDefinition& spawner) const {
  double least = ordinary(spawner);
  for (const auto& point : spawner.points) {
    least = has_own_delay(point) ? std::min(least, point.respawn_seconds) : least;
  }
  return spawner.scale_by_players ? std::min(least, spawner.scale_by_players->min_seconds) : least;
}

double Delays::shortest_by_rule(const Respawn& respawn) const {
  if (const auto* after = std::get_if<RespawnAfter>(&respawn)) {
    return after->game_hours.value_or(0) * seconds_per_game_hour_;
  }
  return respawn == Respawn{RespawnAt::never} ? std::numeric_limits<double>::infinity() : 0;
}

bool waits_only_by_respawn_rule(const SpawnerDefinition& spawner) {
  return spawner.respawn && !spawner.lifetime_seconds &&
         std::ranges::none_of(spawner.points, has_own_delay);
}

}  // namespace populace
