#pragma once

#include <fmt/core.h>
#include <optional>
#include <variant>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `proximity: {load, unload}`: loaded while a player is near its area or one of its entities.
struct PlayerInRange {
  static constexpr auto block_kind = BlockKind::unloaded;
  static constexpr auto range = bounds::distance;

  static const PlayerWithin* setting(const SpawnerDefinition& spawner) {
    return spawner.proximity ? std::get_if<PlayerWithin>(&*spawner.proximity) : nullptr;
  }

  static bool applies(const Blueprint& blueprint) {
    return setting(blueprint.definition) != nullptr;
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    const auto* within = setting(spawner);
    if (within == nullptr) {
      return;
    }
    const auto proximity = path / "proximity";
    const bool loads = check.within(within->load, range, proximity / "load");
    if (within->unload && check.within(*within->unload, range, proximity / "unload") && loads &&
        *within->unload < within->load) {
      check.fail(proximity / "unload", fmt::format("must be at least load ({}), but is {}",
                                                   within->load, *within->unload));
    }
  }

  static PlayerWatch watched_players(const SpawnerDefinition& spawner) {
    return {.distance = setting(spawner)->unload_distance(), .around_entities = true};
  }

  static void before_fill(Context<PlayerInRange> spawner) {
    const auto& within = *setting(spawner.definition());
    const auto& players = spawner.players();
    const auto anyone_within = [&](double distance) {
      return players.any_within(distance, spawner.blueprint().area, spawner.slots());
    };
    // It may be loaded from before an update gave it this rule.
    auto& conditions = spawner.conditions();
    conditions.near = conditions.near || conditions.loaded
                          ? !players.complete() || anyone_within(within.unload_distance())
                          : anyone_within(within.load);
  }

  static std::optional<Block> block(View<PlayerInRange> spawner) {
    return block_unless(spawner.conditions().near);
  }

  static void explain_block(View<PlayerInRange> spawner, Reasons& reasons) {
    if (spawner.attached()) {  // else it is not known where the players are
      reasons.add(
          fmt::format("No player is within {} of it.", setting(spawner.definition())->load));
    }
  }
};

}  // namespace populace::rule
