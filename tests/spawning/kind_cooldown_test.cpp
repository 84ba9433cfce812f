#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class KindCooldown : public RuleTest {
 protected:
  SpawnerDefinition rare{.kinds = {{.kind = "rare", .cooldown_seconds = 100}},
                         .respawn_seconds = 10};
};

TEST_F(KindCooldown, BarsTheKindFromItsDefeatThroughARestart) {
  start(rare);
  remove();
  run_until(10);
  restart();
  EXPECT_TRUE(explains(R"("rare" is on cooldown for another 90 s)"));
  run_until(200);
  EXPECT_EQ(spawn_times, (Times{0, 100}));
}

TEST_F(KindCooldown, IsNotStartedByAnotherRemovalAndIsEndedByAReset) {
  start(rare);
  remove(false);
  run_until(10);
  remove();
  reset();
  EXPECT_EQ(spawn_times, (Times{0, 10, 10}));
}

TEST_F(KindCooldown, LeavesTheSlotToTheOtherKinds) {
  rare.kinds[0].min = 1;
  rare.kinds.push_back({.kind = "common"});
  start(rare);
  remove();
  run_until(95);
  EXPECT_EQ(living_kinds(), Words{"common"});
  remove();
  run_until(105);
  EXPECT_EQ(living_kinds(), Words{"rare"});
}

}  // namespace
}  // namespace populace::test
