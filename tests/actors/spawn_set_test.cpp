#include "tests/actors/support/owner_test.hpp"

namespace populace::test {
namespace {

using SpawnSetActor = OwnerTest;

TEST_F(SpawnSetActor, WithoutPacingSpawnsAllAtOnceExactlyWhereItIsToldUnasked) {
  place = refuse_all;
  EXPECT_EQ(start_set({.total = 3, .x = 4, .z = 5, .radius = 9}), "spawn #1, spawn #2, spawn #3");
  EXPECT_EQ(order(103).pose, (Pose{.x = 4, .z = 5}));
  EXPECT_EQ(policy->calls(), 0);
}

TEST_F(SpawnSetActor, ClearsOnceWhenItsLastEntityIsGoneAndCountsTheDefeated) {
  start_set({.total = 3});
  obey();
  EXPECT_EQ(kill(101), "ack 101, removed 101");
  EXPECT_EQ(evade(102), "ack 102, removed 102 undefeated");
  EXPECT_EQ(step.wake, std::nullopt);
  EXPECT_EQ(kill(103), "ack 103, removed 103, spawn_set_cleared 2, finished");
  EXPECT_EQ(stored_slots(), 0U);
  EXPECT_TRUE(actors_named("spawn set").empty());
}

TEST_F(SpawnSetActor, OfNoneClearsAtOnce) {
  EXPECT_EQ(start_set({.total = 0}), "spawn_set_cleared 0, finished");
}

TEST_F(SpawnSetActor, KeepsItsPaceWithoutDrift) {
  EXPECT_EQ(start_set({.total = 4, .pacing_seconds = 1.0 / 3}), "spawn #1");
  time().advance_to(at(0.4));
  EXPECT_EQ(run_until(2), "at 0.4: spawn #2, at 0.667: spawn #3, at 1: spawn #4");
}

TEST_F(SpawnSetActor, IsNotClearedWhileSpawnsAreStillToCome) {
  start_set({.total = 2, .pacing_seconds = 10});
  obey();
  EXPECT_EQ(kill(101), "ack 101, removed 101");
  EXPECT_EQ(run_until(10), "at 10: spawn #2");
  obey();
  EXPECT_EQ(kill(102), "ack 102, removed 102, spawn_set_cleared 2, finished");
}

TEST_F(SpawnSetActor, RetriesARefusalAtItsNextIntervalStillOneToAnInterval) {
  place = refuse_all;
  EXPECT_EQ(start_set({.total = 2, .pacing_seconds = 2, .points = {{}}}), "placement_refused 1");
  place = [](const PlacementCandidate& one) { return one.pose; };
  EXPECT_EQ(run_until(6), "at 2: spawn #1, at 4: spawn #2");
}

TEST_F(SpawnSetActor, RetriesNoSoonerThanATickHoweverFastItsPace) {
  place = refuse_all;
  start_set({.total = 9, .pacing_seconds = 0.02, .points = {{}}});
  EXPECT_EQ(step.wake, at(0.06));
}

TEST_F(SpawnSetActor, WithoutPacingEndsARoundAfterSixteenRefusalsAndTriesAgainAtTheNextTick) {
  place = refuse_all;
  start_set({.total = 100, .points = {{}}});
  EXPECT_EQ(step.changes.effects.events.size(), 16U);
  EXPECT_EQ(step.wake, at(0.05));
  place = [](const PlacementCandidate& one) { return one.pose; };
  run_until(0.05);
  EXPECT_EQ(step.changes.effects.orders.size(), 100U);
}

TEST_F(SpawnSetActor, MakesUpForASpawnThatTheWorldDeclined) {
  start_set({});
  EXPECT_EQ(decline(101), "placement_refused 1");
  EXPECT_EQ(run_until(1), "at 0.05: spawn #2");
}

TEST_F(SpawnSetActor, WhenCancelledHandsItsEntitiesOverAndNeverClears) {
  start_set({.total = 5, .pacing_seconds = 1});
  confirm(101);
  run_until(1);
  EXPECT_EQ(end({}), "hand over 101, answer true");
  EXPECT_EQ(run_until(3), "");
  EXPECT_EQ(confirm(102), "hand over 102");
  EXPECT_EQ(recalled(101), "");
  EXPECT_EQ(recalled(102), "finished");
}

TEST_F(SpawnSetActor, WhenCancelledWithDespawnTakesItsEntitiesAway) {
  start_set({});
  obey();
  EXPECT_EQ(end({.despawn = DespawnReason::spawner_removed}), "despawn 101, answer true");
  EXPECT_EQ(obey(), "despawned 101 spawner_removed, finished");
}

TEST_F(SpawnSetActor, WhenCancelledDuringAnExpiryStillTakesThatEntityAway) {
  start_set({.lifetime_seconds = 20});
  obey();
  EXPECT_EQ(run_until(20), "at 20: despawn 101");
  EXPECT_EQ(end({}), "answer true");
  EXPECT_EQ(recalled(101), "despawned 101 expired, finished");
}

TEST_F(SpawnSetActor, ClearsWhenItsLastEntityHasBeenReleased) {
  start_set({});
  obey();
  EXPECT_EQ(tell(Release{.ticket = ticket(101)}), "hand over 101, released 101");
  EXPECT_EQ(obey(), "spawn_set_cleared 0, finished");
}

TEST_F(SpawnSetActor, WhenOverdueSpawnsOnceAndCountsItsPaceFromThen) {
  start_set({.total = 5, .pacing_seconds = 2});
  obey();
  restart();
  run_until(101);
  EXPECT_EQ(tell(Inventory{.attachment = same_world, .live = {confirmation(101)}}), "spawn #2");
  EXPECT_EQ(run_until(103), "at 103: spawn #3");
}

TEST_F(SpawnSetActor, BringsItsEntitiesBackToANewWorldAndKeepsItsScore) {
  start_set({.total = 2});
  obey();
  kill(101);
  restart();
  EXPECT_EQ(tell(Inventory{.attachment = new_world}), "restore #3");
  obey();
  EXPECT_EQ(kill(103), "ack 103, removed 103, spawn_set_cleared 2, finished");
}

TEST_F(SpawnSetActor, AnswersAnInputAboutConditionsWithAnEmptyStep) {
  start_set({});
  EXPECT_EQ(tell(WatchedFlags{{"war"}}), "");
}

}  // namespace
}  // namespace populace::test
