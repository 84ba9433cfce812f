#pragma once

#include <variant>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `respawn: "never"` and `"next_window"`: after a defeat, a wait that no timer ends.
struct RespawnHold {
  static const RespawnAt* setting(const SpawnerDefinition& spawner) {
    return spawner.respawn ? std::get_if<RespawnAt>(&*spawner.respawn) : nullptr;
  }

  static bool applies(const Blueprint& blueprint) {
    return setting(blueprint.definition) != nullptr;
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    const auto& when = spawner.when;
    if (const auto* at = setting(spawner); at != nullptr && *at == RespawnAt::next_window) {
      check.require(!when.times.empty() || !when.days.empty() || !when.flags.empty() ||
                        !when.unless.empty() || !when.any_flags.empty(),
                    path / "respawn",
                    R"("next_window" needs a when with times, days, flags, any_flags or unless)");
    }
  }

  static void adjust_wait(Context<RespawnHold> spawner, const Vacancy& vacancy, Wait& wait) {
    if (vacancy.like_defeat()) {
      const bool never = *setting(spawner.definition()) == RespawnAt::never;
      wait.hold = never ? Hold::spent : Hold::until_opening;
    }
  }
};

}  // namespace populace::rule
