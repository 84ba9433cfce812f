#include "tests/faults/population.hpp"

#include <algorithm>
#include <cmath>

#include "tests/faults/fixture.hpp"

namespace populace::test {
namespace {

bool is_open(const When& when, const Circumstances& here) {
  const auto is_set = [&](const std::string& flag) { return here.flags.contains(flag); };
  return (when.times.empty() || here.night) && std::ranges::all_of(when.flags, is_set) &&
         std::ranges::none_of(when.unless, is_set) &&
         (when.any_flags.empty() || std::ranges::any_of(when.any_flags, is_set));
}

bool is_loaded(const SpawnerDefinition& spawner, const Circumstances& here) {
  return !spawner.proximity || std::ranges::any_of(here.players, [&](const MovePlayer& player) {
    const auto* within = std::get_if<PlayerWithin>(&*spawner.proximity);
    return within == nullptr || (std::abs(player.x - spawner.x) <= within->load &&
                                 std::abs(player.y - spawner.y) <= within->height);
  });
}

std::int64_t slots_in_use(const SpawnerDefinition& spawner, const Promises::Losses& lost,
                          const Circumstances& here) {
  if (spawner.around_players) {
    std::set<double> spots;  // they are too far apart to share any entity
    for (const auto& player : here.players) {
      spots.insert(player.x);
    }
    return std::min(spawner.count, spawner.around_players->per_player * std::ssize(spots));
  }
  const bool stays_spent = spawner.respawn == Respawn{RespawnAt::never} && spawner.reset_on.empty();
  return spawner.count - (stays_spent ? lost.defeated + lost.released : 0);
}

}  // namespace

Headcount expected_headcount(const Promises::Spawner& spawner, const Promises::Losses& lost,
                             const Circumstances& here) {
  const auto& definition = spawner.definition;
  const bool open = is_open(definition.when, here);
  if (!is_loaded(definition, here) || (spawner.pause && spawner.pause->despawn) ||
      (!open && definition.on_close == OnClose::despawn)) {
    return {};
  }
  const auto most = slots_in_use(definition, lost, here);
  const bool fills = open && !spawner.pause &&
                     definition.respawn_seconds != fixture::long_wait_seconds &&
                     std::ranges::none_of(definition.when.any_flags, here.just_changed) &&
                     !here.just_changed(definition.reset_on);
  return {.least = fills ? definition.refill_below.value_or(most) : 0, .most = most};
}

}  // namespace populace::test
