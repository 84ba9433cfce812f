#pragma once

#include <algorithm>

#include "src/rules/spawning/context.hpp"
#include "src/rules/spawning/respawn_timer.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// A point's `respawn_seconds`: the delay after its entity is removed, in place of the spawner's.
struct PointDelay {
  static constexpr auto range = bounds::delay;

  static bool applies(const Blueprint& blueprint) {
    return std::ranges::any_of(blueprint.definition.points,
                               [](const SpawnPoint& point) { return point.respawn_seconds > 0; });
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check_each(check, spawner.points, path / "points",
               [](Checker& each, const SpawnPoint& point, const FieldPath& at) {
                 each.within(point.respawn_seconds, range, at / "respawn_seconds");
               });
  }

  static void adjust_wait(Context<PointDelay> spawner, const Vacancy& vacancy, Wait& wait) {
    const auto& definition = spawner.definition();
    const auto point = vacancy.had_entity() ? vacancy.body->point : std::nullopt;
    if (point && *point < definition.points.size() &&
        definition.points[*point].respawn_seconds > 0) {
      wait = {.due = vacancy.since + to_delay(definition.points[*point].respawn_seconds) +
                     RespawnTimer::draw_jitter(definition, spawner.random())};
    }
  }
};

}  // namespace populace::rule
