#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using KindMin = RuleTest;

TEST_F(KindMin, IsTakenInTheOrderOfTheListBeforeAnyDraw) {
  start({.count = 4,
         .kinds = {{.kind = "wolf"},
                   {.kind = "alpha", .weight = 0, .min = 1},
                   {.kind = "beta", .weight = 0, .min = 2}}});
  EXPECT_EQ(living_kinds(), (Words{"alpha", "beta", "beta", "wolf"}));
  remove();
  restart_at(30, WorldAfter::restarts);
  EXPECT_EQ(living_kinds(), (Words{"beta", "beta", "wolf", "alpha"}));
}

TEST_F(KindMin, IsAtMostItsMax) {
  EXPECT_EQ(problem_with({.kinds = {{.kind = "a", .max = 1, .min = 2}}}),
            "kinds[0].min must be at most max (1), but is 2");
}

}  // namespace
}  // namespace populace::test
