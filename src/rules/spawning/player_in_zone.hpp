#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

/// `proximity: "zone"`: loaded while any player is in its zone and instance.
struct PlayerInZone {
  static constexpr auto block_kind = BlockKind::unloaded;

  static bool applies(const Blueprint& blueprint) {
    const auto& proximity = blueprint.definition.proximity;
    return proximity && std::holds_alternative<PlayerIn>(*proximity);
  }

  static std::vector<std::string> watched_player_flags(const SpawnerDefinition& /*spawner*/) {
    return {};
  }

  static void before_fill(Context<PlayerInZone> spawner) {
    spawner.conditions().near = spawner.presence().occupied;
  }

  static std::optional<Block> block(View<PlayerInZone> spawner) {
    return block_unless(spawner.conditions().near);
  }

  static void explain_block(View<PlayerInZone> spawner, Reasons& reasons) {
    if (spawner.attached()) {  // else it is not known where the players are
      reasons.add("No player is in its zone.");
    }
  }
};

}  // namespace populace::rule
