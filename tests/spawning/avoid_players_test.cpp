#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using AvoidPlayers = RuleTest;

TEST_F(AvoidPlayers, RefusesAPlaceThatIsCloserToAPlayer) {
  surroundings.neighbourhood.players = {{"ann", {.x = 9.9}}};
  start({.respawn_seconds = 5, .avoid_players = 10});
  EXPECT_TRUE(explains("too close to a player"));
  move_player("ann", Pose{.x = 10});
  run_until(20);
  EXPECT_EQ(spawn_times, Times{5});
}

}  // namespace
}  // namespace populace::test
