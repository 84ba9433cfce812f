// Updates, resets, releases and the end.

#include "tests/actors/support/owner_test.hpp"

namespace populace::test {
namespace {

using SpawnerCommands = OwnerTest;

TEST_F(SpawnerCommands, ALargerCountSpawnsTheDifferenceAtOnce) {
  populate({.count = 2});
  kill(101);
  EXPECT_EQ(redefine({.count = 4}), "spawn #3, spawn #4");
  obey();
  EXPECT_EQ(run_until(30), "at 30: spawn #5");
}

TEST_F(SpawnerCommands, ASmallerCountDropsSpentSlotsThenTheLatestDueThenTheNewestEntities) {
  SpawnerDefinition wolves{.count = 5, .respawn = RespawnAt::never};
  const auto shrink_to = [&](std::int64_t count) {
    wolves.count = count;
    return redefine(wolves);
  };
  populate(wolves);
  evade(105);
  run_until(10);
  evade(101);
  kill(103);

  EXPECT_EQ(shrink_to(4), "");
  EXPECT_EQ(explain().spent, 0);
  EXPECT_EQ(explain().waiting, 2);
  EXPECT_EQ(shrink_to(3), "");
  EXPECT_EQ(step.wake, at(30));
  EXPECT_EQ(shrink_to(1), "despawn 104");
  EXPECT_EQ(recalled(104), "despawned 104 surplus");
  EXPECT_EQ(step.wake, std::nullopt);
  EXPECT_EQ(stored_slots(), 1U);
}

TEST_F(SpawnerCommands, ACountThatGrowsBackWaitsForTheSurplusToLeave) {
  populate({.count = 2});
  EXPECT_EQ(redefine({.count = 1}), "despawn 102");
  EXPECT_EQ(redefine({.count = 2}), "");
  EXPECT_EQ(recalled(102), "spawn #3, despawned 102 surplus");
}

TEST_F(SpawnerCommands, OtherChangesApplyFromTheNextSpawnAndTimersKeepTheirDeadlines) {
  populate({.count = 2, .kind = "wolf", .respawn_seconds = 10});
  kill(101);
  EXPECT_EQ(redefine({.count = 2, .kind = "bear", .respawn_seconds = 100}), "");
  EXPECT_EQ(run_until(10), "at 10: spawn #3");
  EXPECT_EQ(order(103).kind, "bear");
}

TEST_F(SpawnerCommands, NewConditionsApplyAtOnce) {
  populate({});
  EXPECT_EQ(redefine({.when = {.times = {"night"}}}), "despawn 101");
  EXPECT_EQ(obey(), "despawned 101 closed");
  EXPECT_EQ(redefine({}), "spawn #2");
}

TEST_F(SpawnerCommands, ASlotStopsWaitingForAWindowThatNoLongerExists) {
  populate({.respawn = RespawnAt::next_window, .when = {.times = {"morning"}}});
  kill(101);
  EXPECT_EQ(redefine({}), "spawn #2");
}

TEST_F(SpawnerCommands, AnEntityKeepsItsPointWhenThePointsAreRenumbered) {
  populate({.points = {{.x = 1}}});
  EXPECT_EQ(redefine({.count = 2, .points = {{.x = 2}, {.x = 1}}}), "spawn #2");
  EXPECT_EQ(order(102).pose.x, 2);
}

TEST_F(SpawnerCommands, AResetDespawnsClearsTimersAndSpentSlotsAndFillsAnew) {
  populate({.count = 3, .respawn = RespawnAt::never});
  kill(101);
  evade(102);
  EXPECT_EQ(tell(Reset{.request = awaited}), "despawn 103, spawn #4, spawn #5, answer true");
  EXPECT_EQ(obey(), "spawn #6, despawned 103 reset, spawned 104, spawned 105");
  obey();
  EXPECT_EQ(step.wake, std::nullopt);
}

TEST_F(SpawnerCommands, AReleasedEntityIsHandedOverAndItsSlotGoesOnAsAfterADefeat) {
  populate({.respawn = RespawnAfter{.game_hours = 2}});
  EXPECT_EQ(tell(Release{.request = awaited, .ticket = ticket(101)}),
            "hand over 101, released 101, answer true");
  EXPECT_EQ(index_updates(), "gone 101");
  EXPECT_EQ(tell(Release{.request = awaited, .ticket = ticket(101)}), "answer false");
  EXPECT_EQ(recalled(101), "");
  EXPECT_EQ(run_until(120), "at 120: spawn #2");
}

TEST_F(SpawnerCommands, AReleasedEntityIsNeitherDespawnedNorCountedAsRemovedWhileItIsHandedOver) {
  populate({});
  tell(Release{.ticket = ticket(101)});
  EXPECT_EQ(end({.despawn = DespawnReason::spawner_removed}), "answer true");
  EXPECT_EQ(run_until(5), "at 5: hand over 101");
  EXPECT_EQ(kill(101), "ack 101, finished");
}

TEST_F(SpawnerCommands, ItEndsOnceTheWorldHasDespawnedEveryEntityAndLeavesNoRow) {
  populate({.count = 3});
  kill(103);
  EXPECT_EQ(end({.despawn = DespawnReason::spawner_removed}),
            "despawn 101, despawn 102, answer true");
  EXPECT_EQ(index_updates(), "gone 101, gone 102");
  EXPECT_EQ(recalled(101), "despawned 101 spawner_removed");
  EXPECT_EQ(recalled(102), "despawned 102 spawner_removed, finished");
  EXPECT_EQ(stored_slots(), 0U);
  EXPECT_TRUE(actors_named("spawner").empty());
}

TEST_F(SpawnerCommands, OneThatIsEndingTakesNoMoreCommands) {
  populate({});
  end({.despawn = DespawnReason::instance_closed});
  EXPECT_EQ(end({.despawn = DespawnReason::spawner_removed}), "answer false");
  EXPECT_EQ(tell(Reset{.request = awaited}), "answer false");
  EXPECT_EQ(redefine({.count = 5}), "");
  EXPECT_EQ(recalled(101), "despawned 101 instance_closed, finished");
}

}  // namespace
}  // namespace populace::test
