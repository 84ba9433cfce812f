#pragma once

#include <variant>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `respawn: {game_hours}` and `{days}`: after a defeat, a wait on the game clock.
struct RespawnOnClock {
  static constexpr bool watches_clock = true;
  static constexpr auto hours_range = bounds::game_hours;
  static constexpr auto days_range = bounds::days;

  static const RespawnAfter* setting(const SpawnerDefinition& spawner) {
    return spawner.respawn ? std::get_if<RespawnAfter>(&*spawner.respawn) : nullptr;
  }

  static bool applies(const Blueprint& blueprint) {
    return setting(blueprint.definition) != nullptr;
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    const auto* after = setting(spawner);
    if (after == nullptr) {
      return;
    }
    const auto respawn = path / "respawn";
    check.require(after->game_hours.has_value() != after->days.has_value(), respawn,
                  "must give exactly one of game_hours and days");
    if (after->game_hours) {
      check.within(*after->game_hours, hours_range, respawn / "game_hours");
    }
    if (after->days) {
      check.within(*after->days, days_range, respawn / "days");
    }
  }

  static void adjust_wait(Context<RespawnOnClock> spawner, const Vacancy& vacancy, Wait& wait) {
    if (vacancy.like_defeat()) {
      const auto& after = *setting(spawner.definition());
      const auto since = spawner.clock().at(vacancy.since);
      wait.game_due = after.days ? Calendar::day_turn_after(since, *after.days)
                                 : since + from_game_hours(*after.game_hours);
    }
  }
};

}  // namespace populace::rule
