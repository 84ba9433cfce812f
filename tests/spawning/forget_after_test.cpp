#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using ForgetAfter = RuleTest;

TEST_F(ForgetAfter, RestoresAnEntityOnlyUntilThen) {
  start({.proximity = PlayerWithin{.load = 5}, .forget_after_seconds = 10});
  move_player("ann", Pose{});
  for (const double back : {9, 19}) {
    move_player("ann", std::nullopt);
    run_until(back);
    move_player("ann", Pose{});
    EXPECT_EQ(living.at(0).restored, back == 9);
  }
}

}  // namespace
}  // namespace populace::test
