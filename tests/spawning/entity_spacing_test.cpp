#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using EntitySpacing = RuleTest;

TEST_F(EntitySpacing, KeepsEveryPairApart) {
  start({.count = 30, .radius = 50, .retry_seconds = 1, .spacing = 10});
  run_until(5);
  restart();
  run_until(100);
  ASSERT_EQ(living.size(), 30U);
  for (std::size_t one = 0; one < living.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      EXPECT_GE(distance(living[one].pose.ground(), living[other].pose.ground()), 10);
    }
  }
}

TEST_F(EntitySpacing, GoesByWhereAnEntityIsNow) {
  start({.count = 2, .respawn_seconds = 5, .spacing = 10});
  EXPECT_TRUE(explains("Its spacing refuses a place closer than 10"));
  step([&] { spawner->hear(UpdateEntity{.x = 10, .ticket = living.at(0).ticket}); });
  run_until(20);
  EXPECT_EQ(spawn_times, (Times{0, 5}));
}

}  // namespace
}  // namespace populace::test
