#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using LingerNear = RuleTest;

TEST_F(LingerNear, KeepsAnEntityThatIsDueUntilThePlayerLeavesIt) {
  start({.respawn_seconds = 10, .lifetime_seconds = 20, .linger_near = 5});
  step([&] { spawner->hear(UpdateEntity{.x = 100, .ticket = living.at(0).ticket}); });
  move_player("ann", Pose{.x = 105});
  run_until(40);
  EXPECT_TRUE(explains("kept by a player within linger_near"));
  restart_at(50);
  run_until(60);
  move_player("ann", Pose{.x = 105.1});
  run_until(75);
  EXPECT_EQ(despawns, Words{"expired at 60"});
  EXPECT_EQ(spawn_times, (Times{0, 70}));
}

}  // namespace
}  // namespace populace::test
