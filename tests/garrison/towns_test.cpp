#include <algorithm>
#include <gtest/gtest.h>

#include "tests/garrison/queue_rig.hpp"

namespace populace {
namespace {

using Names = std::vector<std::string>;

/// "border" lies in both west and east, "far" in no zone, and "deep" on the cave's own terrain.
SpawnerOptions front_line() {
  auto world = world_with();
  world.terrain.towns = std::vector<TownDefinition>{{.name = "port", .x = -5000, .radius = 300},
                                                    {.name = "border", .radius = 500},
                                                    {.name = "mill", .x = 5000, .radius = 800},
                                                    {.name = "far", .x = 20'000, .radius = 400}};
  world.terrain.loaded_buildings = std::make_shared<std::vector<Building>>(
      std::vector<Building>{{.x = 500}, {.z = 10}, {.x = 501, .radius = 9}});
  const TerrainDefinition cave{.towns =
                                   std::vector<TownDefinition>{{.name = "deep", .radius = 200}}};
  world.zones = {{.name = "wild", .polygon = square({5000, 0}, 100)},
                 {.name = "west", .polygon = square({-4000, 0}, 4000), .side = "red"},
                 {.name = "east", .polygon = square({4000, 0}, 4000), .side = "blue"},
                 {.name = "cave", .side = "trolls", .terrain = cave}};
  return world;
}

SpawnerOptions many_towns(int count) {
  auto world = world_with();
  auto& towns = world.terrain.towns.emplace<std::vector<TownDefinition>>();
  for (int i = 0; i < count; ++i) {
    towns.push_back({.name = std::to_string(i), .x = 5000.0 * i, .radius = 400});
  }
  return world;
}

Expected<std::vector<JobId>> everywhere(QueueRig& rig, SpawnTownsCircle command,
                                        std::int64_t free_slots = QueueRig::plenty) {
  command.radius = 1e9;
  return rig->spawn_towns_circle(command, rig.now, free_slots, {});
}

class Towns : public testing::Test {
 protected:
  /// "town zone side" for each job.
  Names posts(const Expected<std::vector<JobId>>& jobs) {
    Names names;
    for (const auto job : jobs.value()) {
      const auto record = rig.record(job).value();
      names.push_back(record.town.value() + ' ' + record.zone + ' ' + record.side.value_or("-"));
    }
    return names;
  }

  Names in_zone(SpawnTownsZone command) {
    command.chance = 1;
    return posts(rig->spawn_towns_zone(command, rig.now, QueueRig::plenty, has_units_left));
  }

  Names in_circle(SpawnTownsCircle command) {
    command.chance = 1;
    return posts(rig->spawn_towns_circle(command, rig.now, QueueRig::plenty, has_units_left));
  }

  QueueRig rig{front_line()};
  JobQueue::HasUnitsLeft has_units_left = [](JobId) { return true; };
};

TEST_F(Towns, ArePairedWithEveryZoneOnTheirTerrainThatHoldsTheirCentre) {
  std::map<std::string, Names> zones;
  const auto towns = rig->get_towns({}, rig.now).value();
  for (const auto& town : towns) {
    zones[town.name] = town.zones;
  }
  EXPECT_EQ(zones, (std::map<std::string, Names>{{"port", {"west"}},
                                                 {"border", {"west", "east"}},
                                                 {"mill", {"wild", "east"}},
                                                 {"far", {}},
                                                 {"deep", {"cave"}}}));
  EXPECT_EQ(towns[1].buildings, 2);
  EXPECT_EQ(rig->get_towns({"east"}, rig.now), (std::vector{towns[1], towns[2]}));
  EXPECT_EQ(rig->get_towns({""}, rig.now)->size(), 4U);
}

TEST_F(Towns, OfOneZoneGoToItsSideUnlessAnotherIsGiven) {
  EXPECT_EQ(in_zone({.zone = "west"}), (Names{"port west red", "border west red"}));
  EXPECT_EQ(in_zone({.zone = "wild"}), Names{"mill wild -"});
  EXPECT_EQ(in_zone({.zone = "cave", .side = "elves"}), Names{"deep cave elves"});
}

TEST_F(Towns, AnUnknownZoneIsAnError) {
  EXPECT_EQ(rig->spawn_towns_zone({.zone = "nowhere"}, rig.now, 100, has_units_left).error().code,
            ErrorCode::not_found);
  EXPECT_EQ(rig->get_towns({"nowhere"}, rig.now).error().code, ErrorCode::not_found);
}

TEST_F(Towns, OfAllZonesGoOnceEachToTheFirstZoneThatHasASide) {
  EXPECT_EQ(
      posts(rig->spawn_towns_all_zones({.chance = 1}, rig.now, QueueRig::plenty, has_units_left)),
      (Names{"port west red", "border west red", "mill east blue", "deep cave trolls"}));
}

TEST_F(Towns, InACircleGoToTheirFirstZoneOrElseTheGivenOne) {
  EXPECT_EQ(in_circle({.x = 10'000, .radius = 10'000, .zone = "sea"}),
            (Names{"border west red", "mill wild -", "far sea -"}));
  EXPECT_EQ(in_circle({.radius = 1e6, .side = "green", .zone = "cave"}), Names{"deep cave green"});
}

TEST_F(Towns, AreChosenByRadiusInclusively) {
  EXPECT_EQ(in_circle({.radius = 1e6, .min_town_radius = 400, .max_town_radius = 500}),
            (Names{"border west red", "far  -"}));
}

TEST_F(Towns, AreOccupiedWhileTheirJobIsQueuedOrTheirGarrisonLives) {
  in_zone({.zone = "west"});
  EXPECT_EQ(in_zone({.zone = "east", .skip_occupied = true}), Names{"mill east blue"});
  rig.work_off();
  EXPECT_EQ(in_zone({.zone = "west", .skip_occupied = true}), Names{});

  rig.despawn(JobId{1});
  has_units_left = [](JobId job) { return job != JobId{3}; };
  EXPECT_EQ(in_circle({.radius = 5000, .skip_occupied = true}),
            (Names{"port west red", "mill wild -"}));
}

TEST(TownJobs, AreQueuedWithTheGivenChanceOrARandomOne) {
  QueueRig rig{many_towns(1000)};
  const auto chosen = [&](std::optional<double> chance) {
    return static_cast<double>(everywhere(rig, {.chance = chance})->size());
  };
  EXPECT_EQ(chosen(0), 0);
  EXPECT_NEAR(chosen(0.2), 200, 50);
  EXPECT_NEAR(chosen({}), 500, 65);
}

TEST(TownJobs, PickAmongTheTownTemplatesAndReachBeyondTheTown) {
  auto world = many_towns(100);
  world.garrisons.assign(3, riflemen());
  world.garrisons[1].name = "h";
  world.garrisons[2].name = "convoy";
  world.garrisons[2].category = "road";
  QueueRig rig{world};
  std::set<std::string> picked;
  const auto jobs = everywhere(rig, {.chance = 1}).value();
  for (const auto job : jobs) {
    picked.insert(rig.record(job)->garrison);
    EXPECT_NEAR(rig.record(job)->radius, 600, 100);
  }
  EXPECT_EQ(picked, (std::set<std::string>{"g", "h"}));
  EXPECT_EQ(rig.record(everywhere(rig, {.chance = 1, .garrison = "convoy"})->at(0))->garrison,
            "convoy");
}

TEST(TownJobs, NeedATemplate) {
  auto world = many_towns(1);
  world.garrisons[0].category = "road";
  QueueRig rig{world};
  EXPECT_EQ(everywhere(rig, {}).error().code, ErrorCode::not_found);
  EXPECT_EQ(everywhere(rig, {.garrison = "typo"}).error().code, ErrorCode::not_found);
}

TEST(TownJobs, AreQueuedAllOrNotAtAll) {
  QueueRig refused{many_towns(50)};
  QueueRig untouched{many_towns(50)};
  EXPECT_EQ(everywhere(refused, {.chance = 1}, 999).error().code, ErrorCode::limit_exceeded);
  EXPECT_FALSE(refused->has_work());
  EXPECT_EQ(everywhere(refused, {}), everywhere(untouched, {}));
  EXPECT_TRUE(refused.commit().changed == untouched.commit().changed);
}

}  // namespace
}  // namespace populace
