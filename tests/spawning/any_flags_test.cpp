#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using AnyFlags = RuleTest;

TEST_F(AnyFlags, HoldWhileAtLeastOneIsSet) {
  start({.when = {.any_flags = {"fog", "rain"}}});
  EXPECT_TRUE(explains(R"("fog" or "rain")"));
  set_flags({"rain"});
  set_flags({"fog"});
  run_until(5);
  set_flags({});
  EXPECT_EQ(spawn_times, Times{0});
  EXPECT_EQ(despawns, Words{"closed at 5"});
}

}  // namespace
}  // namespace populace::test
