// What the registry passes between the clock, flags, players, bosses, jobs and the zones.

#include "tests/actors/support/registry_test.hpp"

namespace populace::test {
namespace {

using RegistryConnects = RegistryTest;

TEST_F(RegistryConnects, TheClockToTheZones) {
  start({.populations = {{.name = "bats", .when = {.times = {"night"}}}}});
  call(SetTime{"23:00"});
  EXPECT_EQ(settle(), "spawn bats#1, phase_changed night, spawned 101");
}

TEST_F(RegistryConnects, AFlagEarnedInOneZoneToTheSpawnersOfAnother) {
  start({.populations = {{.name = "first", .zone = "a", .cleared_flag = "won"},
                         {.name = "second", .zone = "b", .when = {.flags = {"won"}}}}});
  settle();
  EXPECT_EQ(kill(101), "ack 101, spawn second#1, removed 101, flag_changed +won, spawned 102");
  EXPECT_EQ(call(GetFlags{}), R"(["won"])");
}

TEST_F(RegistryConnects, APlayerAndTheirFlagsToOneZoneAtATime) {
  const When quest{.player_flags = {"quest"}};
  start({.populations = {{.name = "a", .zone = "a", .when = quest},
                         {.name = "b", .zone = "b", .when = quest}}});
  call(MovePlayer{.player = "ann", .zone = "a"});
  call(SetFlag{.flag = "quest", .player = "ann"});
  EXPECT_EQ(settle(), "spawn a#1, flag_changed +quest, spawned 101");
  call(MovePlayer{.player = "ann", .zone = "b"});
  EXPECT_EQ(settle(), "despawn 101, spawn b#1, despawned 101 unloaded, spawned 102");
  call(RemovePlayer{"ann"});
  EXPECT_EQ(settle(), "despawn 102, despawned 102 unloaded");
  EXPECT_EQ(call(GetFlags{.player = "ann"}), R"(["quest"])");
  EXPECT_EQ(call(GetFlags{}), "[]");
}

TEST_F(RegistryConnects, ABossToTheZonesOfItsLairsInTurn) {
  start({.bosses = {{.name = "walker",
                     .respawn_days = 1,
                     .lairs = {{.name = "den", .zone = "cave"},
                               {.name = "junk", .zone = "forest", .anchor = "pile"}}}}});
  call(SetAnchor{.anchor = "pile", .zone = "forest", .entity = EntityId{7}, .x = 40});
  call(SkipTime{24});
  EXPECT_EQ(settle(), "spawn walker#1, day_started 2, spawned 101");
  EXPECT_EQ(owner_of(101), "1");
  EXPECT_EQ(ask(GetBoss{"walker"}).entity, EntityId{101});
  EXPECT_EQ(kill(101), "ack 101, forget life 1, removed 101, boss_defeated 2 junk");
  call(SkipTime{24});
  EXPECT_EQ(settle(), "day_started 3, boss_buried junk");
  EXPECT_EQ(call(ReleaseBoss{"walker"}), "true");
  EXPECT_EQ(settle(), "spawn walker#1, spawned 102");
  EXPECT_EQ(spawned.back().zone, "forest");
  EXPECT_EQ(spawned.back().pose.x, 40);
  EXPECT_EQ(call(RemoveBoss{"walker"}), "true");
  EXPECT_EQ(settle(), "despawn 102, forget life 2, despawned 102 spawner_removed");
}

TEST_F(RegistryConnects, TheRemovalOfAnAnchorToTheBossUnderIt) {
  launch(
      {.bosses = {{.name = "b", .respawn_days = 1, .lairs = {{.name = "l", .anchor = "pile"}}}}});
  call(SetAnchor{.anchor = "pile", .entity = EntityId{7}});
  call(AdvanceBoss{"b"});
  EXPECT_EQ(events(), "boss_buried l");
  call(RemoveEntity{EntityId{7}});
  EXPECT_EQ(ask(GetBoss{"b"}).state, BossState::due);
}

TEST_F(RegistryConnects, AFinishedJobToSpawnersOfItsGroups) {
  start({.garrisons = {{.name = "g",
                        .amount = 2.0,
                        .group_size = {.min = 2, .max = 2},
                        .kinds = {{.kind = "rifle"}}}}});
  EXPECT_EQ(call(EnqueueGeneration{.garrison = "g"}), "1");
  EXPECT_EQ(ask(GetStatus{}).unfinished_jobs, 1);
  run_until(0);
  EXPECT_EQ(settle(),
            "spawn job-1-group-1#1, spawn job-1-group-1#2, job_started 1, job_completed 1, "
            "spawned 101, spawned 102");
  EXPECT_EQ(call(DespawnJob{JobId{1}}), "true");
  EXPECT_EQ(obey(world), "despawn 101, despawn 102, forget life 1");
  events();
}

}  // namespace
}  // namespace populace::test
