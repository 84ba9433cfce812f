#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using BossSpawn = RuleTest;

TEST_F(BossSpawn, AppearsOnceWithItsPowerAndReportsTheDayOfItsFall) {
  start({}, BossRole{.power = 3});
  EXPECT_EQ(living.at(0).power, 3);
  run_until(1440);
  remove(false);
  run_until(9000);
  EXPECT_EQ(spawn_times, Times{0});
  EXPECT_EQ(std::get<BossFell>(dispatches.at(0)), (BossFell{.defeated = false, .day = 2}));
}

}  // namespace
}  // namespace populace::test
