#include <gtest/gtest.h>
#include <memory>

#include "tests/validation/verdict.hpp"

namespace populace {
namespace {

TEST(ValidateWorld, TheDefaultsPassAndSoDoTooFewAttempts) {
  EXPECT_EQ(world_verdict({}), "");
  EXPECT_EQ(world_verdict({.placement_attempts = -3}), "");
}

TEST(ValidateWorld, OptionsHaveBounds) {
  EXPECT_TRUE(
      world_fails({.default_respawn_seconds = 0}, "default_respawn_seconds: must be above"));
  EXPECT_TRUE(world_fails({.placement_attempts = 10'001}, "placement_attempts: must be at most"));
  EXPECT_TRUE(world_fails({.tick_seconds = 0}, "tick_seconds: must be above 0"));
  EXPECT_TRUE(world_fails({.max_entities = -1}, "max_entities: must be at least 0"));
  EXPECT_TRUE(world_fails({.timer_slack_seconds = -1}, "timer_slack_seconds: must be"));
  EXPECT_TRUE(world_fails({.timer_slack_seconds = 61}, "timer_slack_seconds: must be"));
  EXPECT_TRUE(world_fails({.resend_seconds = 0}, "resend_seconds: must be above 0"));
  EXPECT_TRUE(world_fails({.refusals_per_round = 0}, "refusals_per_round: must be at least 1"));
  EXPECT_TRUE(world_fails({.yield_operations = 0}, "yield_operations: must be at least 1"));
  EXPECT_TRUE(world_fails({.kept_jobs = -1}, "kept_jobs: must be at least 0"));
}

TEST(ValidateWorld, AClockMustBeUnambiguous) {
  EXPECT_TRUE(world_fails({.clock = {.day_seconds = 0}}, "clock.day_seconds: must be above 0"));
  EXPECT_TRUE(world_fails({.clock = {.speed = 1441}}, "clock.speed: must be at most day_seconds"));
  EXPECT_TRUE(world_fails({.clock = {.start_day = 0}}, "clock.start_day: must be at least 1"));
  EXPECT_TRUE(world_fails({.clock = {.start_time = "25:00"}}, "clock.start_time: must be a time"));
  EXPECT_TRUE(world_fails({.clock = {.weekdays = {}}}, "clock.weekdays: must name at least one"));
  EXPECT_TRUE(world_fails({.clock = {.weekdays = {"Sun", "Moon", "sun"}}}, "clock.weekdays[2]: "));
  EXPECT_TRUE(world_fails({.clock = {.phases = {{"a", "6:00"}, {"b", "06:00"}}}},
                          R"(clock.phases.b: begins at the same time as "a")"));
  EXPECT_TRUE(world_fails({.clock = {.phases = {{"A", "01:00"}, {"a", "02:00"}}}},
                          "clock.phases.a: differs from"));
  EXPECT_TRUE(
      world_fails({.clock = {.phases = {{"a", "noon"}}}}, "clock.phases.a: must be a time"));
}

TEST(ValidateWorld, WindowsAreJudgedByTheWorldsOwnClock) {
  SpawnerOptions world{.clock = {.phases = {{"Dusk", "19:00"}}},
                       .populations = {{.when = {.times = {"dusk"}}}}};
  EXPECT_EQ(world_verdict(world), "");
  world.populations[0].when.times = {"night"};
  EXPECT_TRUE(world_fails(world, R"(populations[0].when.times[0]: "night" is not a phase)"));
}

TEST(ValidateWorld, NamesMustNotClash) {
  EXPECT_EQ(world_verdict({.populations = std::vector<SpawnerDefinition>(2)}), "");
  EXPECT_TRUE(world_fails(
      {.populations = {{.name = "b"}, {.name = "a"}}, .bosses = {{.name = "a", .lairs = {Lair{}}}}},
      R"(bosses[0].name: "a" is already the name of populations[1])"));
  EXPECT_TRUE(world_fails({.zones = std::vector<ZoneDefinition>(2)}, "zones[1].name: "));
  const GarrisonDefinition garrison{.name = "g", .kinds = {{.kind = "rifle"}}};
  EXPECT_TRUE(world_fails({.garrisons = {garrison, garrison}}, "garrisons[1].name: "));
}

TEST(ValidateWorld, AnEncounterSharesTheSpawnersNamesAndReservesThoseOfItsWaves) {
  SpawnerOptions world{.populations = {{.name = "raid/3"}},
                       .encounters = {{.name = "raid", .waves = std::vector<WaveDefinition>(2)}}};
  EXPECT_EQ(world_verdict(world), "");
  world.populations[0].name = "raid/2";
  EXPECT_TRUE(world_fails(
      world, R"(populations[0].name: "raid/2" is the name of a wave of the encounter "raid")"));
  world.populations[0].name = "raid";
  EXPECT_TRUE(
      world_fails(world, R"(encounters[0].name: "raid" is already the name of populations[0])"));
}

TEST(ValidateWorld, ACapHasANameAndABoundAndMustBeDefined) {
  EXPECT_EQ(world_verdict({.populations = {{.cap = "undead"}}, .caps = {{"undead", 0}}}), "");
  EXPECT_TRUE(world_fails(
      {.populations = {{.cap = "undaed"}}, .caps = {{"undead", 1}}},
      R"(populations[0].cap: "undaed" is not one of the caps; did you mean "undead"?)"));
  EXPECT_TRUE(world_fails({.caps = {{"undead", -1}}}, "caps.undead: must be at least 0"));
  EXPECT_TRUE(world_fails({.caps = {{"undead", 1'000'000'001}}}, "caps.undead: must be at most"));
  EXPECT_TRUE(world_fails({.caps = {{"", 1}}}, "caps: has a cap without a name"));
}

TEST(ValidateWorld, ItsSchedulesAndTimeZoneAreChecked) {
  EXPECT_TRUE(world_fails({.schedules = {ScheduleDefinition{}}}, "schedules[0].flag: must not be"));
  EXPECT_TRUE(world_fails({.time_zone = "Mars/Olympus"}, R"(time_zone: "Mars/Olympus" is not)"));
}

TEST(ValidateWorld, ItMayHaveTenThousandCapsSchedulesAndWaves) {
  const auto with_lists_of = [](std::size_t length) {
    SpawnerOptions world{
        .schedules = std::vector(length, ScheduleDefinition{.flag = "f"}),
        .encounters = {{.name = "raid", .waves = std::vector<WaveDefinition>(length)}}};
    while (world.caps.size() < length) {
      world.caps.emplace(std::to_string(world.caps.size()), 1);
    }
    return world_verdict(world);
  };
  EXPECT_EQ(with_lists_of(10'000), "");
  EXPECT_EQ(with_lists_of(10'001),
            "schedules: may have at most 10000 entries, but has 10001\n"
            "caps: may have at most 10000 entries, but has 10001\n"
            "encounters[0].waves: may have at most 10000 entries, but has 10001");
}

TEST(ValidateWorld, TemplatesTakeNoSlotsUntilAnInstanceIsActive) {
  SpawnerOptions world{
      .max_entities = 10,
      .populations = {{.count = 4}, {.count = 6}, {.instance_template = true, .count = 9}}};
  EXPECT_EQ(world_verdict(world), "");
  world.max_entities = 9;
  EXPECT_TRUE(world_fails(world, "max_entities: is 9, but the counts of the populations add up"));
}

TEST(ValidateWorld, WhatATerrainNamesMustBeLoadedAndWhole) {
  const auto with_image = [](const GreyImage& image) {
    return SpawnerOptions{.terrain = {.mask = Mask{.loaded = std::make_shared<GreyImage>(image)}}};
  };
  EXPECT_EQ(world_verdict(with_image({.width = 2, .height = 1, .pixels = {0, 1}})), "");
  EXPECT_TRUE(world_fails(with_image({.width = 2, .height = 2, .pixels = {0, 1}}),
                          "terrain.mask.image: must have width x height pixels"));
  EXPECT_TRUE(world_fails(with_image({}), "terrain.mask.image: must have"));
  EXPECT_TRUE(world_fails({.terrain = {.mask = Mask{.image = "m.png"}}},
                          "terrain.mask.image: is not loaded"));
  EXPECT_TRUE(world_fails({.zones = {{.terrain = TerrainDefinition{.buildings = "b.csv"}}}},
                          "zones[0].terrain.buildings: is not loaded"));
}

TEST(ValidateWorld, ATerrainsValuesHaveBounds) {
  const auto image = std::make_shared<GreyImage>(GreyImage{.width = 1, .height = 1, .pixels = {0}});
  const auto buildings = std::make_shared<std::vector<Building>>(1, Building{.radius = -1});
  EXPECT_TRUE(world_fails({.terrain = {.mask = Mask{.cell = 0, .loaded = image}}},
                          "terrain.mask.cell: must be above 0"));
  EXPECT_TRUE(world_fails({.terrain = {.mask = Mask{.no_go = {0, 256}, .loaded = image}}},
                          "terrain.mask.no_go[1]: must be at most 255"));
  EXPECT_TRUE(world_fails({.terrain = {.no_go = {Polygon{}}}}, "terrain.no_go[0]: must have 3"));
  EXPECT_TRUE(
      world_fails({.terrain = {.loaded_buildings = buildings}}, "terrain.buildings[0].radius: "));
  EXPECT_TRUE(world_fails({.terrain = {.towns = TownSearch{.distance = 0}}},
                          "terrain.towns.distance: must be above 0"));
  EXPECT_TRUE(world_fails({.terrain = {.towns = std::vector(2, TownDefinition{.name = "t"})}},
                          "terrain.towns[1].name: "));
}

}  // namespace
}  // namespace populace
