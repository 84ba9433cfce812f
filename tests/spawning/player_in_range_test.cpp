#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class PlayerInRange : public RuleTest {
 protected:
  bool loaded_with(Pose player) {
    move_player("ann", player);
    return !living.empty();
  }
};

TEST_F(PlayerInRange, GoesByTheDistanceFromTheArea) {
  start({.radius = 10, .proximity = PlayerWithin{.load = 20, .unload = 30}});
  EXPECT_FALSE(loaded_with({.x = 30.001}));
  EXPECT_TRUE(loaded_with({.x = 30}));
  EXPECT_TRUE(loaded_with({.x = 40}));
  EXPECT_FALSE(loaded_with({.x = 40.001}));
}

TEST_F(PlayerInRange, CountsTheGroundAroundAnEntityButNotThatOnTheWayThere) {
  start({.proximity = PlayerWithin{.load = 20}});
  move_player("ann", Pose{});
  step([&] { spawner->hear(UpdateEntity{.x = 1000, .ticket = living.at(0).ticket}); });
  EXPECT_FALSE(loaded_with({.x = 500}));
  EXPECT_TRUE(loaded_with({.x = 1020}));
}

TEST_F(PlayerInRange, CountsOnlyThoseWithinItsHeight) {
  start({.y = 20, .proximity = PlayerWithin{.load = 40, .height = 5}});
  EXPECT_FALSE(loaded_with({.y = 14.9}));
  EXPECT_TRUE(explains("within 5 of its height"));
  EXPECT_TRUE(loaded_with({.y = 15}));
  EXPECT_FALSE(loaded_with({.y = 25.1}));
}

}  // namespace
}  // namespace populace::test
