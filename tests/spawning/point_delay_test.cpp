#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using PointDelay = RuleTest;

TEST_F(PointDelay, ReplacesTheSpawnersDelayAtThatPointAlone) {
  start({.count = 2, .points = {{.respawn_seconds = 5}, {.x = 1}}, .respawn = RespawnAt::never});
  remove();
  remove();
  run_until(100);
  EXPECT_EQ(spawn_times, (Times{0, 0, 5}));
}

}  // namespace
}  // namespace populace::test
