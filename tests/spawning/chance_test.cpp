#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using Chance = RuleTest;

TEST_F(Chance, IsRolledForEachSlotAndAgainAfterItsDelay) {
  start({.count = 1000, .respawn_seconds = 10, .chance = 0.25});
  EXPECT_NEAR(static_cast<double>(living.size()), 250, 50);
  EXPECT_TRUE(explains("a chance of 25%"));
  run_until(10);
  EXPECT_NEAR(static_cast<double>(living.size()), 437, 50);
}

}  // namespace
}  // namespace populace::test
