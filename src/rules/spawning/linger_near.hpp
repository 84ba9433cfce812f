#pragma once

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `linger_near`: an entity that is due to expire stays while a player is this close to it.
struct LingerNear {
  static constexpr auto range = bounds::distance;

  static bool applies(const Blueprint& blueprint) { return blueprint.definition.linger_near > 0; }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check.within(spawner.linger_near, range, path / "linger_near");
  }

  static PlayerWatch watched_players(const SpawnerDefinition& spawner) {
    return {.distance = spawner.linger_near, .around_entities = true};
  }

  static bool keeps(View<LingerNear> spawner, SlotIndex slot) {
    const auto& players = spawner.players();
    return !players.complete() || players.any_within(spawner.definition().linger_near,
                                                     *spawner.slots().compact(slot).ground());
  }
};

}  // namespace populace::rule
