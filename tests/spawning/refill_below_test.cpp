#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class RefillBelow : public RuleTest {
 protected:
  SpawnerDefinition pack{
      .count = 3, .respawn_seconds = 10, .when = {.unless = {"peace"}}, .refill_below = 2};
};

TEST_F(RefillBelow, StartsOneWaitThatLaterRemovalsJoin) {
  start(pack);
  remove();
  run_until(50);
  EXPECT_TRUE(explains("1 slot is waiting until fewer entities than refill_below are left."));
  remove();
  restart_at(55);
  remove();
  run_until(100);
  EXPECT_EQ(spawn_times, (Times{0, 0, 0, 60, 60, 60}));
}

TEST_F(RefillBelow, LeavesEachSlotItsOwnCycle) {
  pack.min_cycle_seconds = 40;
  start(pack);
  remove();
  remove();
  run_until(40);
  remove();
  remove();
  run_until(100);
  EXPECT_EQ(spawn_times, (Times{0, 0, 0, 40, 40, 50, 80}));
}

TEST_F(RefillBelow, CountsAnExpiryAsARemoval) {
  pack.lifetime_seconds = 20;
  start(pack);
  remove();
  run_until(35);
  EXPECT_EQ(spawn_times, (Times{0, 0, 0, 30, 30, 30}));
}

TEST_F(RefillBelow, HasHeldSlotsReadyAfterAClosingOrAnUpdateWithoutIt) {
  start(pack);
  remove();
  set_flags({"peace"});
  set_flags({});
  EXPECT_EQ(living.size(), 3U);
  remove();
  redefine({.count = 3});
  EXPECT_EQ(living.size(), 3U);
}

TEST_F(RefillBelow, IsAtMostTheCount) {
  EXPECT_EQ(problem_with({.refill_below = 2}), "refill_below must be at most count (1), but is 2");
}

}  // namespace
}  // namespace populace::test
