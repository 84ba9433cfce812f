// Windows, flags and the respawn rules that follow the game clock.

#include "tests/actors/support/owner_test.hpp"

namespace populace::test {
namespace {

class SpawnerWindows : public OwnerTest {
 protected:
  std::string skip(double game_hours) {
    auto& clock = surroundings.clock;
    clock = clock.jumped_to(time().now(), clock.at(time().now()) + from_game_hours(game_hours));
    return tell(clock);
  }

  std::string set_speed(double speed) {
    return tell(surroundings.clock = surroundings.clock.with_speed(time().now(), speed));
  }

  const When mornings{.times = {"morning"}};  ///< from 0 to 360, and again from 1440
};

TEST_F(SpawnerWindows, ItSpawnsAtTheOpeningAndDespawnsAtTheClosing) {
  EXPECT_EQ(start({.when = {.times = {"night"}}}), "");
  EXPECT_TRUE(step.follows_clock);
  EXPECT_EQ(run_until(960), "at 960: spawn #1");
  obey();
  EXPECT_EQ(run_until(1440), "at 1440: despawn 101");
  EXPECT_EQ(obey(), "despawned 101 closed");
  EXPECT_EQ(step.wake, at(2400));
}

TEST_F(SpawnerWindows, WindowsThatTouchDoNotFlicker) {
  populate({.when = {.times = {"morning", "12:00-13:00"}}});
  EXPECT_EQ(run_until(420), "at 420: despawn 101");
}

TEST_F(SpawnerWindows, AClosingSpendsNoSlotButADefeatDoes) {
  populate({.count = 2, .respawn = RespawnAt::never, .when = mornings});
  kill(101);
  run_until(360);
  obey();
  EXPECT_EQ(run_until(1440), "at 1440: spawn #3");
}

TEST_F(SpawnerWindows, ASlotDueAtTheInstantOfClosingSpawnsAtTheNextOpening) {
  populate({.respawn_seconds = 360, .when = mornings});
  kill(101);
  EXPECT_EQ(run_until(1440), "at 360: , at 1440: spawn #2");
}

TEST_F(SpawnerWindows, ATimerRunsOnThroughAClosingAndPastTheOpening) {
  populate({.respawn_seconds = 1500, .when = mornings});
  kill(101);
  EXPECT_EQ(run_until(1500), "at 360: , at 1440: , at 1500: spawn #2");
}

TEST_F(SpawnerWindows, NextWindowWaitsForTheOpeningUnlessTheEntityWasNotDefeated) {
  populate({.count = 2, .respawn = RespawnAt::next_window, .when = mornings});
  kill(101);
  evade(102);
  EXPECT_EQ(run_until(30), "at 30: spawn #3");
  obey();
  run_until(360);
  obey();
  EXPECT_EQ(run_until(1440), "at 1440: spawn #4, spawn #5");
}

TEST_F(SpawnerWindows, AJumpIsJudgedOnlyWhereItLands) {
  populate({.when = mornings});
  EXPECT_EQ(skip(24), "");
  EXPECT_EQ(skip(8), "despawn 101");
  obey();
  EXPECT_EQ(skip(48), "");
  EXPECT_EQ(skip(16), "spawn #2");
}

TEST_F(SpawnerWindows, AJumpEndsAWaitForTheNextWindowOnlyIfItLeavesThisOne) {
  populate({.respawn = RespawnAt::next_window, .when = mornings});
  kill(101);
  EXPECT_EQ(skip(1), "");
  EXPECT_EQ(skip(24), "spawn #2");
}

TEST_F(SpawnerWindows, AJumpFiresAGameTimerOnceAndLeavesRealTimersAlone) {
  populate({.count = 2, .respawn = RespawnAfter{.game_hours = 2}});
  kill(101);
  evade(102);
  EXPECT_EQ(skip(100), "spawn #3");
  obey();
  EXPECT_EQ(step.wake, at(30));
}

TEST_F(SpawnerWindows, AGameDeadlineMovesWithTheSpeed) {
  populate({.respawn = RespawnAfter{.game_hours = 2}});
  kill(101);
  run_until(60);
  set_speed(0);
  EXPECT_EQ(run_until(1000), "");
  set_speed(4);
  EXPECT_EQ(run_until(1015), "at 1015: spawn #2");
}

TEST_F(SpawnerWindows, AWaitInDaysEndsAtMidnight) {
  populate({.respawn = RespawnAfter{.days = 2}});
  kill(101);
  EXPECT_EQ(run_until(2520), "at 2520: spawn #2");
}

TEST_F(SpawnerWindows, ItFollowsTheClockUntilAGameTimerFromAnOldDefinitionHasFired) {
  populate({.respawn = RespawnAfter{.game_hours = 2}});
  kill(101);
  redefine({});
  EXPECT_TRUE(step.follows_clock);
  run_until(120);
  EXPECT_FALSE(step.follows_clock);
}

TEST_F(SpawnerWindows, FlagsOpenAndCloseIt) {
  EXPECT_EQ(start({.when = {.times = {"morning"}, .flags = {"war"}, .unless = {"peace"}}}), "");
  EXPECT_EQ(step.wake, std::nullopt);
  EXPECT_EQ(tell(WatchedFlags{{"war"}}), "spawn #1");
  obey();
  EXPECT_EQ(tell(WatchedFlags{{"war", "peace"}}), "despawn 101");
  EXPECT_EQ(obey(), "despawned 101 closed");
  run_until(400);
  EXPECT_EQ(tell(WatchedFlags{{"war"}}), "");
  EXPECT_EQ(step.wake, at(1440));
}

TEST_F(SpawnerWindows, AFlagThatOpensItAgainIsANextWindow) {
  populate({.respawn = RespawnAt::next_window, .when = {.unless = {"peace"}}});
  kill(101);
  EXPECT_EQ(tell(WatchedFlags{}), "");
  tell(WatchedFlags{{"peace"}});
  EXPECT_EQ(tell(WatchedFlags{}), "spawn #2");
}

}  // namespace
}  // namespace populace::test
