#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using PointWeights = RuleTest;

TEST_F(PointWeights, DecideHowOftenEachPointIsDrawn) {
  start({.points = {{.weight = 3}, {.x = 1, .weight = 0}, {.x = 2}}});
  std::array<int, 3> draws{};
  for (int draw = 0; draw < 800; ++draw) {
    ++draws.at(static_cast<std::size_t>(living.at(0).pose.x));
    reset();
  }
  EXPECT_NEAR(draws[0], 600, 50);
  EXPECT_EQ(draws[1], 0);
}

TEST_F(PointWeights, ShareNoPointWhileAnotherIsFreeAndNeverUseOneOfZero) {
  start({.count = 3, .points = {{.weight = 1e6}, {.x = 1, .weight = 0}, {.x = 2}}});
  ASSERT_EQ(living.size(), 3U);
  EXPECT_EQ(living[1].pose.x, 2);
  EXPECT_EQ(living[2].pose.x, 0);
}

TEST_F(PointWeights, MayNotAllBeZero) {
  EXPECT_EQ(problem_with({.points = {{.weight = 0}}}),
            "points needs a point with a weight above 0");
}

}  // namespace
}  // namespace populace::test
