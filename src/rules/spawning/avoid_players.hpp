#pragma once

#include <optional>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `avoid_players`: nothing spawns closer than this to a player.
struct AvoidPlayers {
  static constexpr auto range = bounds::distance;

  static bool applies(const Blueprint& blueprint) { return blueprint.definition.avoid_players > 0; }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check.within(spawner.avoid_players, range, path / "avoid_players");
  }

  static PlayerWatch watched_players(const SpawnerDefinition& spawner) {
    return {.distance = spawner.avoid_players};
  }

  static std::optional<RefusalReason> refuse_place(View<AvoidPlayers> spawner, Vec2 place) {
    const bool too_close =
        spawner.players().any_closer_than(spawner.definition().avoid_players, place);
    return too_close ? std::optional{RefusalReason::player_too_close} : std::nullopt;
  }
};

}  // namespace populace::rule
