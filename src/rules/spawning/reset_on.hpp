#pragma once

#include <string>
#include <vector>

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

/// `reset_on`: a reset, with its `cleared_flag`, each time that this flag becomes set.
struct ResetOn {
  static constexpr RuleTag tag{4};
  using State = FlagRises;
  static constexpr bool outlasts_resets = true;

  static bool applies(const Blueprint& blueprint) { return !blueprint.definition.reset_on.empty(); }

  static std::vector<std::string> counted_flags(const SpawnerDefinition& spawner) {
    return {spawner.reset_on};
  }

  /// The zone clears the flags of all such spawners first, so that none spawns for another's.
  static void subscribe(const SpawnerDefinition& spawner, Subscription& subscription) {
    subscription.reset = {.flag = spawner.reset_on,
                          .cleared = {spawner.cleared_flag, spawner.down_flag}};
    std::erase(subscription.reset->cleared, "");
  }

  static void pass_time(Context<ResetOn> spawner) {
    if (!spawner.take_risen_flags().empty()) {
      spawner.reset(true);
    }
  }
};

}  // namespace populace::rule
