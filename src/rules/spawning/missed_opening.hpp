#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

/// For those that wait for their next opening: flags may have closed and opened them again while
/// the service was down, or their instance was kept.
struct MissedOpening {
  static constexpr RuleTag tag{5};
  using State = FlagRises;
  static constexpr bool outlasts_resets = true;

  static bool applies(const Blueprint& blueprint) {
    const bool waits = blueprint.definition.respawn == Respawn{RespawnAt::next_window} ||
                       blueprint.as<EncounterRole>() != nullptr;
    return waits && !counted_flags(blueprint.definition).empty();
  }

  static std::vector<std::string> counted_flags(const SpawnerDefinition& spawner) {
    auto flags = spawner.when.flags;
    flags.insert(flags.end(), spawner.when.unless.begin(), spawner.when.unless.end());
    flags.insert(flags.end(), spawner.when.any_flags.begin(), spawner.when.any_flags.end());
    return flags;
  }

  static void pass_time(Context<MissedOpening> spawner) {
    const auto risen = spawner.take_risen_flags();
    if (risen.empty() || spawner.blocks().has(BlockKind::closed)) {
      return;
    }
    // A rise shows that it was closed: just before, if it needs the flag, or just after, if the
    // flag closes it. The exception is one of `any_flags`, while another of them stayed set.
    const auto& any = spawner.definition().when.any_flags;
    const auto is_alternative = [&](const auto& flag) { return std::ranges::count(any, flag) > 0; };
    const auto stayed_set = [&](const auto& flag) {
      return spawner.is_set(flag) && std::ranges::count(risen, flag) == 0;
    };
    if (!std::ranges::all_of(risen, is_alternative) || std::ranges::none_of(any, stayed_set)) {
      spawner.note_opening();
    }
  }
};

}  // namespace populace::rule
