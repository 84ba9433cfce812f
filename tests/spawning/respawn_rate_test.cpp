#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using RespawnRate = RuleTest;

TEST_F(RespawnRate, ChangesRunningAndNewDelaysAndRoundsUp) {
  start({.respawn_seconds = 100});
  remove();
  run_until(20);
  set_controls({.rate = 3});
  run_until(50);
  remove();
  run_until(100);
  EXPECT_EQ(spawn_times, (Times{0, 46.667, 83.334}));
}

TEST_F(RespawnRate, ThatEndedInADowntimeCountsUntilThen) {
  start({.respawn_seconds = 100});
  set_controls({.rate = 2});
  remove();
  surroundings.controls = {.rate_since = at(10)};
  restart_at(60);
  run_until(200);
  EXPECT_EQ(spawn_times, (Times{0, 90}));
}

TEST_F(RespawnRate, LeavesRetriesAndCyclesAlone) {
  declines = true;
  start({.respawn_seconds = 10, .retry_seconds = 20, .min_cycle_seconds = 50});
  declines = false;
  set_controls({.rate = 10});
  run_until(20);
  remove();
  run_until(100);
  EXPECT_EQ(spawn_times, (Times{20, 70}));
}

}  // namespace
}  // namespace populace::test
