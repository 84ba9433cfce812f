#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using Paused = RuleTest;

TEST_F(Paused, KeepsTheLivingUnlessItIsToDespawnThem) {
  start({.count = 2});
  remove();
  set_controls({.pause = Pause::keep});
  restart_at(50);
  EXPECT_TRUE(explains("It is paused"));
  set_controls({.pause = Pause::despawn});
  run_until(60);
  set_controls({});
  EXPECT_EQ(despawns, Words{"closed at 50"});
  EXPECT_EQ(spawn_times, (Times{0, 0, 60, 60}));
}

TEST_F(Paused, DoesNotEndInAnOpening) {
  start({.respawn = RespawnAt::next_window, .when = {.unless = {"rain"}}});
  remove();
  set_controls({.pause = Pause::despawn});
  set_controls({});
  EXPECT_EQ(spawn_times, Times{0});
}

}  // namespace
}  // namespace populace::test
