#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class ScaledDelay : public RuleTest {
 protected:
  std::optional<double> delay_among(std::int32_t players, double seconds) {
    rows.clear();
    start({.respawn_seconds = seconds, .scale_by_players = ScaleByPlayers{.above = 4}});
    spawner->set_headcount(players);
    remove();
    return explain().next_spawn_seconds;
  }
};

TEST_F(ScaledDelay, ShrinksWithTheCrowdDownToItsMinimum) {
  EXPECT_EQ(delay_among(4, 100), 100);
  EXPECT_EQ(delay_among(5, 100), 80);
  EXPECT_EQ(delay_among(400, 100), 10);
  EXPECT_EQ(delay_among(400, 3), 3);
}

}  // namespace
}  // namespace populace::test
