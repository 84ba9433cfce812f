#include <numeric>

#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class ChanceStep : public RuleTest {
 protected:
  /// It loses its first roll and wins its second.
  const SpawnerDefinition second_time_lucky{.respawn_seconds = 10, .chance = 0, .chance_step = 1};
};

TEST_F(ChanceStep, RaisesTheChanceAfterALostRollUntilTheSlotWins) {
  start(second_time_lucky);
  EXPECT_EQ(spawner->explain().next_spawn_seconds, 10);
  EXPECT_EQ(spawner->explain().reasons.back(), "Lost rolls have raised a slot's chance to 100%.");
  run_until(15);
  remove();
  run_until(100);
  EXPECT_EQ(spawn_times, (std::vector{10.0, 35.0}));
  EXPECT_EQ(rows.at(SlotIndex{0}).rule_states, RuleStates{});
}

TEST_F(ChanceStep, GivesTheMeanNumberOfRollsOfItsFormula) {
  constexpr int slots = 4000;
  start({.count = slots, .respawn_seconds = 1, .chance = 0.25, .chance_step = 0.25});
  run_until(3);
  ASSERT_EQ(std::ssize(spawn_times), slots);
  // The first N rolls are all lost with the odds 3/4, 3/4 * 1/2 and 3/4 * 1/2 * 1/4.
  EXPECT_NEAR(std::reduce(spawn_times.begin(), spawn_times.end()) / slots, 0.75 + 0.375 + 0.09375,
              0.05);
}

TEST_F(ChanceStep, KeepsItsLostRollsThroughARestart) {
  start(second_time_lucky);
  restart();
  run_until(10);
  EXPECT_EQ(spawn_times, std::vector{10.0});
}

TEST_F(ChanceStep, ForgetsItsLostRollsAtAReset) {
  start(second_time_lucky);
  run_until(5);
  reset();
  run_until(100);
  EXPECT_EQ(spawn_times, std::vector{15.0});
}

TEST_F(ChanceStep, ForgetsItsLostRollsWhenAnUpdateTakesItAway) {
  start(second_time_lucky);
  redefine({.respawn_seconds = 10, .chance = 0});
  redefine(second_time_lucky);
  run_until(100);
  EXPECT_EQ(spawn_times, std::vector{20.0});
}

TEST_F(ChanceStep, IsAShare) {
  EXPECT_EQ(problem_with({.chance_step = 1.5}), "chance_step must be at most 1, but is 1.5");
}

}  // namespace
}  // namespace populace::test
