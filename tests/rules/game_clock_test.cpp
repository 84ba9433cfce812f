#include "src/rules/game_clock.hpp"

#include <cmath>
#include <gtest/gtest.h>
#include <random>

namespace populace {
namespace {

using namespace std::chrono_literals;

constexpr Time clock_start{1'700'000'000s};

GameClock clock_at_dawn(double speed = 1, double day_seconds = 1440) {
  return {clock_start, GameTime{6h}, speed, day_seconds};
}

TEST(GameClock, RunsAGameMinuteASecondByDefault) {
  EXPECT_EQ(clock_at_dawn().at(clock_start + 390s), GameTime{12h + 30min});
  EXPECT_EQ(clock_at_dawn().when(GameTime{24h}), clock_start + 1080s);
}

TEST(GameClock, IsExactAtSpeedsThatNoDoubleHolds) {
  for (int hundredths = 1; hundredths <= 500; ++hundredths) {
    const auto clock = clock_at_dawn(hundredths / 100.0);
    for (const std::chrono::seconds elapsed : {100s, 123'400s, 315'576'000s}) {
      const GameTime expected{6h + elapsed * 60 * hundredths / 100};
      ASSERT_EQ(clock.at(clock_start + elapsed), expected) << hundredths;
      ASSERT_EQ(clock.when(expected), clock_start + elapsed) << hundredths;
    }
  }
}

TEST(GameClock, NamesTheFirstMillisecondThatReachesATime) {
  std::mt19937_64 random{1};
  const auto magnitude = [&](double low, double high) {
    return std::pow(10, std::uniform_real_distribution{low, high}(random));
  };
  int reachable = 0;
  for (int round = 0; round < 20'000; ++round) {
    const auto day_seconds = magnitude(-3, 8);
    const auto clock = clock_at_dawn(day_seconds * magnitude(-9, 0), day_seconds);
    const auto time = clock.game_anchor + GameDuration{std::llround(magnitude(0, 18))};
    if (const auto first = clock.when(time)) {
      ++reachable;
      ASSERT_GE(clock.at(*first), time);
      ASSERT_LT(clock.at(*first - 1ms), time);
    }
  }
  EXPECT_GT(reachable, 10'000);
}

TEST(GameClock, ReachesNothingNewWhilePaused) {
  const auto paused = clock_at_dawn().with_speed(clock_start + 60s, 0);
  EXPECT_EQ(paused.at(clock_start + 99h), GameTime{7h});
  EXPECT_FALSE(paused.when(GameTime{7h + 1ms}));
  EXPECT_EQ(paused.when(GameTime{7h}), clock_start + 60s);
}

TEST(GameClock, MovesDeadlinesWithItsSpeed) {
  const auto clock =
      clock_at_dawn().with_speed(clock_start + 60s, 0).with_speed(clock_start + 200s, 4);
  EXPECT_EQ(clock.when(GameTime{8h}), clock_start + 215s);
}

TEST(GameClock, JumpsForwardOnly) {
  const auto clock = clock_at_dawn();
  EXPECT_EQ(clock.jumped_to(clock_start + 1s, GameTime{30h}).at(clock_start + 61s), GameTime{31h});
  EXPECT_EQ(clock.jumped_to(clock_start + 60s, GameTime{6h + 30min}), clock);
  EXPECT_EQ(clock.at(clock_start - 1h), GameTime{6h});
}

TEST(GameClock, DoesNotOverflowAtExtremeRates) {
  const auto far = clock_start + std::chrono::years{100'000};
  EXPECT_EQ(clock_at_dawn(1e-300, 1e-300).at(far), end_of_game_time);
  EXPECT_FALSE(clock_at_dawn(1440).when(end_of_game_time + 1ms));
  EXPECT_FALSE(clock_at_dawn(1e-300, 1e8).when(GameTime{7h}));
}

}  // namespace
}  // namespace populace
