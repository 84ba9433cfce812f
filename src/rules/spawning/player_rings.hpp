#pragma once

#include <fmt/format.h>
#include <optional>
#include <populace/limits.hpp>

#include "src/rules/owners/player_coverage.hpp"
#include "src/rules/spawning/context.hpp"
#include "src/rules/validation/checker.hpp"

namespace populace::rule {

/// `around_players`: spawns in a ring around each player who is short of entities, and despawns
/// those that no player is near.
struct PlayerRings {
  static constexpr auto block_kind = BlockKind::held;
  static constexpr auto min_range = bounds::distance;
  static constexpr auto max_range = bounds::length;
  static constexpr auto per_player_range = bounds::count_from_one;
  static constexpr RuleTag tag{14};
  /// Where a slot is while it waits. While it is ordered, where its player stood.
  using SlotState = std::optional<Vec2>;

  struct Index final : RuleIndex {
    explicit Index(const Blueprint& spawner)
        : blueprint{&spawner},
          coverage{drop_distance(spawner.definition),
                   spawner.definition.around_players->per_player} {}

    void put_slot(SlotIndex index, const Slot& slot) override {
      const bool waits = slot.waiting() || slot.hold == Hold::spent;
      const auto waits_at = waits ? read_state<SlotState>(slot.rule_states, tag) : std::nullopt;
      coverage.put_slot(index, slot.populated() ? slot.body->pose.ground() : waits_at);
    }

    void put_player(const PlayerMoved& moved) override {
      const auto place = moved.place ? std::optional{moved.place->ground()} : std::nullopt;
      const double reach = blueprint->definition.around_players->max_distance;
      coverage.put_player(moved.player, place,
                          place && distance_to_biome(*blueprint, *place) <= reach);
    }

    const Blueprint* blueprint;
    PlayerCoverage coverage;
  };

  static bool applies(const Blueprint& blueprint) {
    return blueprint.definition.around_players.has_value();
  }

  static void check(Checker& check, const SpawnerDefinition& spawner, const FieldPath& path) {
    if (!spawner.around_players) {
      return;
    }
    const auto at = path / "around_players";
    check_distances(check, *spawner.around_players, at);
    check.within(spawner.around_players->per_player, per_player_range, at / "per_player");
    for (const auto& [given, field] : {std::pair{!spawner.points.empty(), "points"},
                                       {spawner.proximity.has_value(), "proximity"},
                                       {spawner.refill_below.has_value(), "refill_below"},
                                       {spawner.pack_radius.has_value(), "pack_radius"},
                                       {!spawner.cleared_flag.empty(), "cleared_flag"},
                                       {!spawner.down_flag.empty(), "down_flag"}}) {
      if (given) {
        check.fail(at, fmt::format("cannot be given together with {}", field));
      }
    }
  }

  static PlayerWatch watched_players(const SpawnerDefinition& spawner) {
    return {.distance = drop_distance(spawner), .around_entities = true};
  }

  static void adjust_ground(const SpawnerDefinition& spawner, Box& ground) {
    if (!has_biome(spawner)) {
      ground = Box{}.grown(2 * limits::coordinate);
    }
  }

  static void before_fill(Context<PlayerRings> spawner) {
    if (!spawner.players().complete()) {
      return;
    }
    for (const auto slot : spawner.index().coverage.take_uncovered()) {
      if (spawner.slots().compact(slot).ground()) {
        spawner.dismiss(slot, {.despawn = DespawnReason::left_behind});
      }
    }
  }

  static std::optional<Block> block(View<PlayerRings> spawner) {
    return block_unless(spawner.index().coverage.short_players() > 0);
  }

  static void explain_block(View<PlayerRings> spawner, Reasons& reasons) {
    if (spawner.attached()) {  // else it is not known where the players are
      reasons.add(
          spawner.index().coverage.has_players()
              ? "No player within reach of it has fewer than per_player of its slots nearby."
              : "It spawns around players, and none is within reach of it.");
    }
  }

  static void explain(View<PlayerRings> spawner, Reasons& reasons) {
    if (spawner.index().coverage.short_players() > 0 && spawner.slots().ready() == 0) {
      reasons.add(fmt::format(
          "A player is short under around_players, but its count of {} leaves no slot free.",
          spawner.definition().count));
    }
  }

  static std::int64_t most_spawns(View<PlayerRings> spawner) {
    const auto& coverage = spawner.index().coverage;
    return coverage.short_players() *
           coverage.shortest().value_or(PlayerCoverage::ShortPlayer{}).lacks;
  }

  static void adjust_placement(View<PlayerRings> spawner, SlotIndex /*slot*/,
                               PlacementOptions& placement) {
    placement.draw_ground = [centre = short_player(spawner),
                             ring = *spawner.definition().around_players](Random& random) {
      return random.in_ring(centre, ring.min_distance, ring.max_distance);
    };
  }

  static std::optional<RefusalReason> refuse_place(View<PlayerRings> spawner, Vec2 place) {
    // The game's policy may have moved it to where it would not count for its player.
    if (distance_to_biome(spawner.blueprint(), place) > 0 ||
        distance(place, short_player(spawner)) > drop_distance(spawner.definition())) {
      return RefusalReason::out_of_area;
    }
    const double least = spawner.definition().around_players->min_distance;
    const bool too_close = spawner.index().coverage.any_player_closer_than(least, place);
    return too_close ? std::optional{RefusalReason::player_too_close} : std::nullopt;
  }

  static void on_ordering(Context<PlayerRings> spawner, SlotIndex slot, const Body& /*body*/) {
    spawner.set_slot_state(slot, short_player(spawner));
  }

  static void on_spawned(Context<PlayerRings> spawner, SlotIndex slot, Spawned& event) {
    const auto player = spawner.slot_state(slot);
    const double drop = drop_distance(spawner.definition());
    if (!player || distance({event.x, event.z}, *player) <= drop) {
      spawner.set_slot_state(slot, {});
      return;
    }
    // The world has put it out of its player's range. Without a wait, that would repeat at once.
    const auto body = *spawner.slots()[slot].body;
    spawner.dismiss(slot, {.despawn = DespawnReason::left_behind});
    spawner.begin_wait({slot, Vacancy::Cause::refusal, spawner.now(), &body});
  }

  static void on_vacancy(Context<PlayerRings> spawner, const Vacancy& vacancy) {
    if (vacancy.body == nullptr) {
      spawner.set_slot_state(vacancy.slot, {});  // so that an old place counts for nobody
      spawner.set_slot_state(vacancy.slot, short_player(spawner));
    } else if (vacancy.had_entity() || !spawner.slot_state(vacancy.slot)) {
      spawner.set_slot_state(vacancy.slot, vacancy.body->pose.ground());
    }
  }

  static void on_wait_ended(Context<PlayerRings> spawner, SlotIndex slot) {
    spawner.set_slot_state(slot, {});
  }

 private:
  static void check_distances(Checker& check, const AroundPlayers& ring, const FieldPath& path) {
    const bool has_min = check.within(ring.min_distance, min_range, path / "min_distance");
    if (!check.within(ring.max_distance, max_range, path / "max_distance")) {
      return;
    }
    if (has_min && ring.max_distance <= ring.min_distance) {
      check.fail(path / "max_distance", fmt::format("must be above min_distance ({}), but is {}",
                                                    ring.min_distance, ring.max_distance));
    }
    const auto drop = ring.drop_distance;
    if (drop && check.within(*drop, max_range, path / "drop_distance") &&
        *drop <= ring.max_distance) {
      check.fail(path / "drop_distance", fmt::format("must be above max_distance ({}), but is {}",
                                                     ring.max_distance, *drop));
    }
  }

  static double drop_distance(const SpawnerDefinition& spawner) {
    const auto& ring = *spawner.around_players;
    return ring.drop_distance.value_or(ring.max_distance * AroundPlayers::default_margin);
  }

  static bool has_biome(const SpawnerDefinition& spawner) {
    return !spawner.polygon.empty() || spawner.radius > 0;
  }
  static double distance_to_biome(const Blueprint& blueprint, Vec2 place) {
    return has_biome(blueprint.definition) ? blueprint.area.distance_to(place) : 0;
  }

  /// The one for whom the next spawn is. There is one whenever this rule does not block.
  static Vec2 short_player(View<PlayerRings> spawner) {
    return spawner.index().coverage.shortest()->place;
  }
};

}  // namespace populace::rule
