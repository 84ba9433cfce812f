#pragma once

#include "src/rules/spawning/context.hpp"

namespace populace::rule {

/// The one appearance of a boss. Its place is not checked, and its removal is reported with the
/// game day.
struct BossSpawn {
  static constexpr bool watches_clock = true;

  static bool applies(const Blueprint& blueprint) { return blueprint.as<BossRole>() != nullptr; }

  static void adjust_placement(View<BossSpawn> /*spawner*/, SlotIndex /*slot*/,
                               PlacementOptions& placement) {
    placement.judged = false;
  }

  static void adjust_order(View<BossSpawn> spawner, SpawnOrder& order) {
    order.power = spawner.blueprint().as<BossRole>()->power;
  }

  static void on_spawned(Context<BossSpawn> spawner, SlotIndex /*slot*/, Spawned& event) {
    event.power = spawner.blueprint().as<BossRole>()->power;
  }

  static void adjust_wait(Context<BossSpawn> /*spawner*/, const Vacancy& vacancy, Wait& wait) {
    if (vacancy.had_entity()) {
      wait = {.hold = Hold::spent};
    }
  }

  static void on_vacancy(Context<BossSpawn> spawner, const Vacancy& vacancy) {
    if (vacancy.had_entity()) {
      spawner.dispatch(BossFell{.life = spawner.life(),
                                .defeated = vacancy.like_defeat(),
                                .day = Calendar::day(spawner.clock().at(vacancy.since))});
    }
  }
};

}  // namespace populace::rule
