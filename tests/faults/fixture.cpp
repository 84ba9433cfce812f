#include "tests/faults/fixture.hpp"

namespace populace::test::fixture {
namespace {

std::vector<EncounterDefinition> encounters() {
  return {{.name = raid,
           .zone = "forest",
           .when = {.flags = {omen}},
           .cleared_flag = raid,
           .waves = waves()},
          {.name = siege,
           .zone = dungeon,
           .instance_template = true,
           .cleared_flag = siege,
           .waves = waves()}};
}

/// Those of one group bear on each other.
std::vector<std::vector<SpawnerDefinition>> groups_of_ruled_spawners() {
  const PlayerWithin on_the_ground_floor{.load = 40, .height = 5};
  const AroundPlayers ring{
      .min_distance = 5, .max_distance = 20, .per_player = 2, .drop_distance = 30};
  return {
      {{.name = "rats", .zone = "cave", .count = 3, .respawn_seconds = 0.5, .cap = cap},
       {.name = "mice",
        .zone = "cave",
        .count = 2,
        .respawn_seconds = 1,
        .proximity = PlayerIn::zone,
        .lifetime_seconds = 4,
        .cap = cap},
       {.name = "toads",
        .zone = "cave",
        .count = 2,
        .respawn_seconds = 1,
        .when = {.unless = {omen}},
        .pacing_seconds = 0.5,
        .cap = cap}},
      {{.name = "roaches",
        .zone = dungeon,
        .instance_template = true,
        .count = 3,
        .respawn_seconds = 1,
        .cap = cap},
       {.name = "grubs",
        .zone = dungeon,
        .instance_template = true,
        .count = 2,
        .respawn_seconds = 1,
        .lifetime_seconds = 5,
        .cap = cap}},
      {{.name = "gnats",
        .zone = "forest",
        .count = 3,
        .respawn_seconds = 2,
        .around_players = ring},
       {.name = "midges",
        .zone = "cave",
        .count = 3,
        .respawn_seconds = 2,
        .cap = cap,
        .around_players = ring}},
      {{.name = "ogre", .zone = "forest", .respawn_seconds = 4, .down_flag = "ogre_down"},
       {.name = "imps",
        .zone = "forest",
        .count = 2,
        .respawn_seconds = 1,
        .when = {.unless = {"ogre_down"}},
        .on_close = OnClose::keep}},
      {{.name = "pedlars",
        .zone = "forest",
        .respawn_seconds = 1,
        .when = {.any_flags = {fair, omen}}},
       {.name = "chests",
        .zone = "cave",
        .count = 2,
        .respawn = RespawnAt::never,
        .cleared_flag = "emptied",
        .reset_on = fair}},
      {{.name = "coffers",
        .zone = dungeon,
        .instance_template = true,
        .respawn = RespawnAt::never,
        .cleared_flag = "emptied",
        .reset_on = fair},
       {.name = "urns",
        .zone = dungeon,
        .instance_template = true,
        .count = 2,
        .respawn_seconds = long_wait_seconds}},
      {{.name = "veins", .zone = "cave", .count = 4, .respawn_seconds = long_wait_seconds}},
      {{.name = "wisps",
        .zone = "forest",
        .count = 2,
        .respawn_seconds = 2,
        .lifetime_seconds = 5,
        .linger_near = 10}},
      {{.name = "hawks",
        .zone = "forest",
        .count = 2,
        .respawn_seconds = 2,
        .proximity = on_the_ground_floor,
        .lifetime_seconds = 9}},
      {{.name = "boars",
        .zone = "forest",
        .count = 3,
        .radius = 50,
        .kinds = {{.kind = leader, .weight = 0, .max = 1, .min = 1, .cooldown_seconds = 3},
                  {.kind = "boar"}},
        .respawn_seconds = 2,
        .retry_seconds = 0.1,
        .spacing = 2,
        .pack_radius = 10}},
      {{.name = "jackals", .zone = "forest", .count = 2, .respawn_seconds = 2, .refill_below = 1}},
      {{.name = "bees", .zone = "forest", .count = 4, .respawn_seconds = 0.5, .pacing_seconds = 2}},
      {{.name = "eels", .zone = "cave", .count = 2, .respawn_seconds = 1, .min_cycle_seconds = 8},
       {.name = "crabs",
        .zone = "cave",
        .count = 2,
        .respawn_seconds = 4,
        .scale_by_players = ScaleByPlayers{.above = 1, .min_seconds = 3}}},
      {{.name = "herbs",
        .zone = "forest",
        .count = 2,
        .points = {{.x = 0, .weight = 3},
                   {.x = 5, .kinds = {{.kind = "lotus"}}, .respawn_seconds = 4},
                   {.x = 9, .weight = 0},
                   {.x = 14}},
        .respawn_seconds = 1}}};
}

}  // namespace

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
                     .respawn_seconds = 2}},
      .schedules = {{.flag = fair,
                     .first = "1970-01-01 00:00",
                     .lasts_seconds = to_seconds(fair_lasts),
                     .every_seconds = to_seconds(fair_period)}},
      .caps = {{cap, 3}},
      .encounters = seed % 3 == 0 ? encounters() : std::vector<EncounterDefinition>{}};
}

const std::vector<SpawnerDefinition>& plain_spawners() {
  static const std::vector<SpawnerDefinition> all{
      {.name = "wolves", .zone = "forest", .radius = 9, .respawn_seconds = 6, .tags = {herd}},
      {.name = "bats",
       .zone = "cave",
       .respawn_seconds = 1,
       .respawn_jitter_seconds = 2,
       .tags = {herd}},
      {.name = "ghosts", .zone = "forest", .respawn_seconds = 2, .when = {.flags = {omen}}},
      {.name = "deer", .zone = "forest", .respawn_seconds = 2, .proximity = PlayerIn::zone},
      {.name = "owls", .zone = "forest", .respawn_seconds = 2, .when = {.times = {"night"}}},
      {.name = "ore", .zone = "cave", .respawn = RespawnAfter{.game_hours = ore_hours}},
      {.name = "rares", .zone = "cave", .respawn_seconds = 0.5, .chance = 0.75},
      {.name = "guards", .zone = dungeon, .instance_template = true, .respawn_seconds = 2},
      {.name = "wraiths",
       .zone = dungeon,
       .instance_template = true,
       .respawn_seconds = 2,
       .when = {.unless = {omen}}}};
  return all;
}

std::vector<SpawnerDefinition> draw_ruled_spawners(Dice& dice) {
  std::vector<SpawnerDefinition> drawn;
  for (const auto& group : groups_of_ruled_spawners()) {
    if (dice.chance(group.front().cap.empty() ? 0.2 : 0.5)) {
      drawn.insert(drawn.end(), group.begin(), group.end());
    }
  }
  return drawn;
}

const std::vector<WaveDefinition>& waves() {
  static const std::vector<WaveDefinition> all{
      {.total = 2}, {.delay_seconds = 1}, {.total = 2, .pacing_seconds = 0.5}};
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
