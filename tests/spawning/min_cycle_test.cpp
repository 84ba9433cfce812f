#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class MinCycle : public RuleTest {
 protected:
  const SpawnerDefinition farmed{.respawn_seconds = 10, .min_cycle_seconds = 100};
};

TEST_F(MinCycle, DelaysOnlyAWaitThatWouldEndSooner) {
  start(farmed);
  remove();
  EXPECT_TRUE(explains("min_cycle_seconds"));
  run_until(195);
  remove();
  run_until(300);
  EXPECT_EQ(spawn_times, (Times{0, 100, 205}));
}

TEST_F(MinCycle, CountsFromTheFreshSpawnAndNotFromARestoredOne) {
  start(farmed);
  restart_at(50, WorldAfter::restarts);
  remove();
  run_until(300);
  EXPECT_EQ(spawn_times, (Times{0, 50, 100}));
}

}  // namespace
}  // namespace populace::test
