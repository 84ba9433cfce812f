#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using GarrisonGroup = RuleTest;

TEST_F(GarrisonGroup, KeepsEachUnitToItsPointAndReportsTheLossOfTheLast) {
  start({.count = 2, .points = row_of_points(2), .respawn = RespawnAt::never}, GroupRole{});
  EXPECT_EQ(living.at(1).pose.x, 1);
  remove();
  EXPECT_TRUE(dispatches.empty());
  remove();
  reset();
  EXPECT_TRUE(std::get<GroupSpent>(dispatches.at(0)).spent);
  EXPECT_FALSE(std::get<GroupSpent>(dispatches.at(1)).spent);
}

}  // namespace
}  // namespace populace::test
