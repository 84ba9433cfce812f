#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class ResetOn : public RuleTest {
 protected:
  const SpawnerDefinition boss{
      .respawn = RespawnAt::never, .cleared_flag = "won", .reset_on = "weekly"};
};

TEST_F(ResetOn, ResetsItAndClearsItsFlagAtEachRise) {
  start(boss);
  remove();
  set_flags({"weekly"});
  EXPECT_EQ(flag_writes, (Words{"+won", "-won"}));
  run_until(5);
  set_flags({});
  run_until(10);
  set_flags({"weekly"});
  EXPECT_EQ(spawn_times, (Times{0, 0, 10}));
  EXPECT_EQ(despawns, Words{"reset at 10"});
}

TEST_F(ResetOn, FiresOnceForAllTheRisesOfADowntime) {
  start(boss);
  surroundings.flags.rises["weekly"] += 2;
  restart_at(10);
  restart_at(20);
  EXPECT_EQ(despawns, Words{"reset at 10"});
}

TEST_F(ResetOn, DoesNotFireForAFlagThatWasSetBeforeTheUpdate) {
  start({});
  set_flags({"weekly"});
  redefine(boss);
  EXPECT_EQ(despawns, Words{});
}

}  // namespace
}  // namespace populace::test
