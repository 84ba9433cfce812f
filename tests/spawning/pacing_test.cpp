#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class Pacing : public RuleTest {
 protected:
  void remove_all() {
    while (!living.empty()) {
      remove();
    }
  }

  const SpawnerDefinition camp{
      .count = 3, .respawn_seconds = 10, .when = {.unless = {"peace"}}, .pacing_seconds = 5};
};

TEST_F(Pacing, SpacesSlotsWhoseWaitsHaveEndedThroughARestart) {
  start(camp);
  remove_all();
  run_until(12);
  EXPECT_TRUE(explains("2 slots are waiting for a turn under pacing_seconds; the next is in 3 s"));
  restart();
  run_until(100);
  EXPECT_EQ(spawn_times, (Times{0, 0, 0, 10, 15, 20}));
}

TEST_F(Pacing, HoldsBackNeitherAResetNorWhatAClosingEmptied) {
  start(camp);
  remove();
  run_until(10);
  set_flags({"peace"});
  set_flags({});
  EXPECT_EQ(living.size(), 3U);
  remove_all();
  run_until(20);
  reset();
  EXPECT_EQ(living.size(), 3U);
}

TEST_F(Pacing, IsSkippedWhenWaitsAreEndedByCommand) {
  start(camp);
  remove_all();
  run_until(10);
  step([&] { EXPECT_EQ(spawner->end_waits(), 2); });
  EXPECT_EQ(living.size(), 3U);
}

}  // namespace
}  // namespace populace::test
