#pragma once

#include <fmt/format.h>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `when.player_flags`: loaded while a player in its zone holds them all. Those are its audience.
struct PlayerFlags {
  static constexpr auto block_kind = BlockKind::unloaded;

  static bool applies(const Blueprint& blueprint) {
    return !blueprint.definition.when.player_flags.empty();
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    check_each(check, spawner.when.player_flags, path / "when" / "player_flags",
               std::mem_fn(&Checker::named));
  }

  static std::vector<std::string> watched_player_flags(const SpawnerDefinition& spawner) {
    return spawner.when.player_flags;
  }

  static std::optional<Block> block(View<PlayerFlags> spawner) {
    return block_unless(!spawner.presence().audience.empty());
  }

  static void explain_block(View<PlayerFlags> spawner, Reasons& reasons) {
    reasons.add(fmt::format("No player in its zone holds \"{}\".",
                            fmt::join(spawner.definition().when.player_flags, "\" and \"")));
  }

  static void before_fill(Context<PlayerFlags> spawner) {
    const auto& audience = spawner.presence().audience;
    // It is replaced even by an equal one, as a copy is the quickest to compare with.
    const bool changed = std::exchange(spawner.conditions().audience, audience) != audience;
    if (changed && !spawner.blocks().has(BlockKind::unloaded) &&
        spawner.slots().counts().alive > 0) {
      spawner.raise<AudienceChanged>([&](auto& event) { event.audience = audience.to_vector(); });
    }
  }

  static void adjust_order(View<PlayerFlags> spawner, SpawnOrder& order) {
    order.audience = spawner.conditions().audience.to_vector();
  }

  static void on_spawned(Context<PlayerFlags> spawner, SlotIndex /*slot*/, Spawned& event) {
    event.audience = spawner.conditions().audience.to_vector();
  }

  static void on_redefined(Context<PlayerFlags> spawner) {
    if (!applies(spawner.blueprint())) {
      spawner.conditions().audience = {};
    }
  }
};

}  // namespace populace::rule
