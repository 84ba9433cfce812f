#pragma once

#include <algorithm>
#include <cmath>
#include <fmt/core.h>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `proximity: {load, unload, height}`: loaded while a player is near its area or one of its
/// entities.
struct PlayerInRange {
  static constexpr auto block_kind = BlockKind::unloaded;
  static constexpr auto range = bounds::distance;

  /// What the last search among the players found, so that a move needs no other.
  struct Index final : RuleIndex {
    explicit Index(const Blueprint& /*blueprint*/) {}

    void put_slot(SlotIndex /*index*/, const Slot& /*slot*/) override { none_within.reset(); }

    void put_player(const PlayerMoved& moved) override {
      if (std::exchange(moved_to, moved.place)) {
        none_within.reset();  // two changes without a search
      }
    }

    std::string last_near;              ///< the last player who was found to be near
    std::optional<double> none_within;  ///< nobody was this near at the last search
    std::optional<Pose> moved_to;       ///< where one player has moved since then
  };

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
    const auto is_level = [&](const Pose& player) {
      return !height || std::abs(player.y - spawner.definition().y) <= *height;
    };
    const auto by_the_area = [&](const Pose& player) {
      return is_level(player) && spawner.blueprint().area.distance_to(player.ground()) <= limit;
    };
    const auto by_an_entity = [&](const Pose& player) {
      return is_level(player) &&
             std::ranges::any_of(spawner.slots().all_compact(), [&](const CompactSlot& slot) {
               const auto ground = slot.ground();
               return ground && distance(*ground, player.ground()) <= limit;
             });
    };
    const auto is_near = [&](const Pose& one) { return by_the_area(one) || by_an_entity(one); };

    auto& known = spawner.index();
    const auto& players = spawner.players().all();
    const auto moved_to = std::exchange(known.moved_to, std::nullopt);
    const auto finds_player = [&](auto test) {
      const auto found =
          std::ranges::find_if(players, [&](const auto& player) { return test(player.second); });
      if (found != players.end()) {
        known.last_near = found->first;
      }
      return found != players.end();
    };
    bool near = false;
    if (known.none_within >= limit) {
      near = moved_to && is_near(*moved_to);
    } else {
      const auto last_near = players.find(known.last_near);
      near = (last_near != players.end() && is_near(last_near->second)) ||
             finds_player(by_the_area) || finds_player(by_an_entity);
    }
    known.none_within = near ? std::nullopt : std::optional{limit};
    return near;
  }
};

}  // namespace populace::rule
