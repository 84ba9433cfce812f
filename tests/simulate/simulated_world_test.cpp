#include "src/simulate/simulated_world.hpp"

#include <algorithm>
#include <gtest/gtest.h>
#include <iterator>

namespace populace {
namespace {

std::vector<std::uint64_t> selected(SimulatedWorld& world, const Kill& kill) {
  std::vector<std::uint64_t> numbers;
  std::ranges::transform(world.select(kill), std::back_inserter(numbers), number<EntityId>);
  return numbers;
}

TEST(SimulatedWorld, SelectsOldestFirstAmongNamesakes) {
  using Numbers = std::vector<std::uint64_t>;
  SimulatedWorld world{1, {}};
  world.spawn({.spawner = SpawnerId{1}, .name = "wave", .kind = "rat"});
  world.spawn({.spawner = SpawnerId{2}, .name = "wave", .instance = InstanceId{7}, .kind = "bat"});
  world.spawn({.spawner = SpawnerId{1}, .name = "wave", .kind = "bat"});
  world.spawn({.spawner = SpawnerId{3}});
  EXPECT_EQ(selected(world, {.spawner = "wave", .count = 2}), (Numbers{1, 2}));
  EXPECT_EQ(selected(world, {.spawner = "wave", .kind = "bat"}), (Numbers{2, 3}));
  EXPECT_EQ(selected(world, {.spawner = "wave", .instance = InstanceId{0}}), (Numbers{1, 3}));
  EXPECT_EQ(selected(world, {.spawner = "wave", .count = 0}), Numbers{});
  EXPECT_EQ(selected(world, {.spawner = ""}), Numbers{});
  world.despawn(EntityId{1});
  world.despawn(EntityId{1});
  EXPECT_EQ(selected(world, {.spawner = SpawnerId{1}}), Numbers{3});
  EXPECT_EQ(world.alive_by_zone().at(""), 3);
}

TEST(SimulatedWorld, KeepsEachEntitysZoneAndKindWhileOthersComeAndGo) {
  SimulatedWorld world{1, {}};
  const auto stays = world.spawn({.zone = "wood", .kind = "elk"})->entity;
  for (int i = 0; i < 200; ++i) {
    world.despawn(world.spawn({.zone = "cave", .kind = std::to_string(i / 3)})->entity);
  }
  const auto last = world.spawn({.zone = "lake", .kind = "eel"})->entity;
  EXPECT_EQ(world.select({.spawner = SpawnerId{}}), (std::vector{stays, last}));
  EXPECT_EQ(world.select({.spawner = SpawnerId{}, .kind = "eel"}), std::vector{last});
  EXPECT_EQ(world.alive_by_zone(), (std::map<std::string, std::int64_t>{{"lake", 1}, {"wood", 1}}));
  world.crash();
  EXPECT_TRUE(world.alive_by_zone().empty());
}

TEST(SimulatedWorld, GivesExponentialLifetimes) {
  const std::chrono::seconds mean{100};
  SimulatedWorld world{1, mean};
  for (int i = 0; i < 10'000; ++i) {
    world.spawn({});
  }
  for (const auto& [lifetimes, survivors] : {std::pair{1, 3679.0}, {2, 1353.0}}) {
    world.set_time(Time{mean * lifetimes});
    while (world.take_dead()) {
    }
    EXPECT_NEAR(static_cast<double>(world.alive_by_zone().at("")), survivors, 150);
  }
}

TEST(SimulatedWorld, LetsNoSpawnerChangeAnothersLifetimes) {
  const SpawnOrder wolf{.spawner = SpawnerId{2}, .name = "wolves"};
  SimulatedWorld alone{1, std::chrono::hours{1}};
  alone.spawn(wolf);
  SimulatedWorld crowded{1, std::chrono::hours{1}};
  crowded.despawn(crowded.spawn({.spawner = SpawnerId{1}, .name = "deer"})->entity);
  EXPECT_FALSE(crowded.next_death());
  crowded.spawn(wolf);
  EXPECT_EQ(crowded.next_death().value(), alone.next_death().value());
}

}  // namespace
}  // namespace populace
