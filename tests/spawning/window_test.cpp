#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using Window = RuleTest;

TEST_F(Window, OpensAndClosesItByTheGameClock) {
  start({.when = {.times = {"07:00-08:00"}}});
  EXPECT_TRUE(explains("outside its window (07:00-08:00)"));
  run_until(1500);
  EXPECT_EQ(spawn_times, (Times{60, 1500}));
  EXPECT_EQ(despawns, Words{"closed at 120"});
}

}  // namespace
}  // namespace populace::test
