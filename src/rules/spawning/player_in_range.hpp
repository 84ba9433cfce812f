#pragma once

#include <algorithm>
#include <cmath>
#include <fmt/core.h>
#include <optional>
#include <variant>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `proximity: {load, unload, height}`: loaded while a player is near its area or one of its
/// entities.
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
    check.within(within->height.value_or(0), range, proximity / "height");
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
    // It may be loaded from before an update gave it this rule.
    auto& conditions = spawner.conditions();
    conditions.near =
        conditions.near || conditions.loaded
            ? !spawner.players().complete() || anyone_within(spawner, within.unload_distance())
            : anyone_within(spawner, within.load);
  }

  static std::optional<Block> block(View<PlayerInRange> spawner) {
    return block_unless(spawner.conditions().near);
  }

  static void explain_block(View<PlayerInRange> spawner, Reasons& reasons) {
    if (!spawner.attached()) {
      return;  // it is not known where the players are
    }
    const auto& within = *setting(spawner.definition());
    const auto height =
        within.height ? fmt::format(" and within {} of its height", *within.height) : "";
    reasons.add(fmt::format("No player is within {} of it{}.", within.load, height));
  }

 private:
  /// Of the area or of an entity, inclusive.
  static bool anyone_within(View<PlayerInRange> spawner, double limit) {
    const auto height = setting(spawner.definition())->height;
    const auto any_player = [&](auto is_near) {
      return std::ranges::any_of(spawner.players().all(), [&](const auto& player) {
        const Pose& place = player.second;
        return (!height || std::abs(place.y - spawner.definition().y) <= *height) &&
               is_near(place.ground());
      });
    };
    const auto by_an_entity = [&](Vec2 player) {
      return std::ranges::any_of(spawner.slots().all_compact(), [&](const CompactSlot& slot) {
        const auto ground = slot.ground();
        return ground && distance(*ground, player) <= limit;
      });
    };
    return any_player([&](Vec2 player) {
             return spawner.blueprint().area.distance_to(player) <= limit;
           }) ||
           any_player(by_an_entity);
  }
};

}  // namespace populace::rule
