#pragma once

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `respawn_seconds` and `respawn_jitter_seconds`: the ordinary timer, in real seconds.
struct RespawnTimer {
  static constexpr auto range = bounds::delay;

  static bool applies(const Blueprint& /*blueprint*/) { return true; }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check.within(spawner.respawn_seconds, range, path / "respawn_seconds");
    check.within(spawner.respawn_jitter_seconds, range, path / "respawn_jitter_seconds");
    check.require(!spawner.respawn || spawner.respawn_seconds == 0, path / "respawn",
                  "cannot be given together with respawn_seconds");
  }

  static void adjust_wait(Context<RespawnTimer> spawner, const Vacancy& vacancy, Wait& wait) {
    const auto& definition = spawner.definition();
    if (vacancy.like_defeat() && definition.respawn) {
      return;
    }
    const double own = definition.respawn_seconds;
    wait.due = vacancy.since +
               to_delay(own > 0 ? own : spawner.settings().options.default_respawn_seconds);
    if (vacancy.cause != Vacancy::Cause::refusal) {
      *wait.due += draw_jitter(definition, spawner.random());
    }
  }

  static Duration draw_jitter(const SpawnerDefinition& spawner, Random& random) {
    const double most = spawner.respawn_jitter_seconds;
    return most > 0 ? to_delay(random.between(0, most)) : Duration{};
  }
};

}  // namespace populace::rule
