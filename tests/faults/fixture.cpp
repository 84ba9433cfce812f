#include "tests/faults/fixture.hpp"

namespace populace::test::fixture {

SpawnerOptions world_file(std::uint64_t seed) {
  return {
      .default_respawn_seconds = 3,
      .seed = seed,
      .resend_seconds = 2,
      .yield_operations = 200,
      .spawn_budget = seed % 2 == 0 ? 3 : 0,
      .clock = {.speed = 0, .start_time = "00:00"},
      .populations = {{.name = "sheep", .zone = "forest", .count = 3, .respawn_seconds = 8},
                      {.name = relics,
                       .zone = "cave",
                       .count = 3,
                       .respawn = RespawnAt::never,
                       .cleared_flag = looted}},
      .bosses = {{.name = boss,
                  .respawn_days = 1,
                  .first_days = 0,
                  .max_power = 1000,
                  .lairs = {{.name = "pile", .zone = "forest"}, {.name = "pit", .zone = "cave"}}}},
      .garrisons = {{.name = camp,
                     .amount = 4.0,
                     .radius = 200.0,
                     .sub_zones = 1.0,
                     .group_size = {.max = largest_camp_group},
                     .kinds = {{.kind = "tent"}},
                     .respawn_seconds = 2}}};
}

const std::vector<SpawnerDefinition>& spawners() {
  static const std::vector<SpawnerDefinition> all{
      {.name = "wolves", .zone = "forest", .radius = 9, .respawn_seconds = 6},
      {.name = "bats", .zone = "cave", .respawn_seconds = 1, .respawn_jitter_seconds = 2},
      {.name = "ghosts", .zone = "forest", .respawn_seconds = 2, .when = {.flags = {"omen"}}},
      {.name = "deer", .zone = "forest", .respawn_seconds = 2, .proximity = PlayerIn::zone},
      {.name = "owls", .zone = "forest", .respawn_seconds = 2, .when = {.times = {"night"}}},
      {.name = "ore", .zone = "cave", .respawn = RespawnAfter{.game_hours = ore_hours}},
      {.name = "rares", .zone = "cave", .respawn_seconds = 0.5, .chance = 0.75},
      {.name = "guards", .zone = dungeon, .instance_template = true, .respawn_seconds = 2},
      {.name = "wraiths",
       .zone = dungeon,
       .instance_template = true,
       .respawn_seconds = 2,
       .when = {.unless = {"omen"}}}};
  return all;
}

SpawnerDefinition goats(std::int64_t count) {
  return {.name = "goats", .zone = "forest", .count = count, .respawn_seconds = 3};
}

SpawnerDefinition warden(InstanceId instance) {
  return {.name = "warden-" + std::to_string(number(instance)),
          .zone = dungeon,
          .instance = instance,
          .respawn_seconds = 2};
}

}  // namespace populace::test::fixture
