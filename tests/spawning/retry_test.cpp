#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using Retry = RuleTest;

TEST_F(Retry, ReplacesTheDelayAfterADeclineAndNotAfterARemoval) {
  declines = true;
  start({.respawn_seconds = 600, .retry_seconds = 2});
  run_until(3);
  EXPECT_TRUE(explains("1 slot is waiting for retry_seconds"));
  declines = false;
  run_until(10);
  remove();
  run_until(1000);
  EXPECT_EQ(spawn_times, (Times{4, 610}));
}

TEST_F(Retry, WaitsAtLeastATick) {
  declines = true;
  start({.retry_seconds = 0});
  EXPECT_EQ(spawner->next_wake(), at(0.05));
}

}  // namespace
}  // namespace populace::test
