#include "src/balancing/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <gtest/gtest.h>

#include "src/balancing/sample_table.hpp"
#include "src/placement/random.hpp"

namespace populace {
namespace {

Sample sample_of(int size, const auto& draw) {
  Sample sample;
  for (int index = 0; index < size; ++index) {
    sample.add(draw());
  }
  return sample;
}

/// In how many of 200 comparisons of 10 seeds anything is listed, where nothing has changed.
int false_alarms(int figures, const auto& draw) {
  const auto difference = [&] {
    const double before = draw();
    return draw() - before;
  };
  int alarms = 0;
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<Sample> differences(figures);
    std::ranges::generate(differences, [&] { return sample_of(10, difference); });
    alarms += beyond_noise(differences).empty() ? 0 : 1;
  }
  return alarms;
}

TEST(Estimator, CoversTheTrueMeanNineteenTimesInTwenty) {
  Random random{Seed{1}};
  const Estimator estimate{5};
  const auto bell = [&] { return random.uniform() + random.uniform() + random.uniform(); };
  int covered = 0;
  for (int trial = 0; trial < 10'000; ++trial) {
    const auto [mean, low, high] = estimate(sample_of(5, bell));
    covered += low < 1.5 && high > 1.5 ? 1 : 0;
  }
  EXPECT_NEAR(covered, 9500, 100);
}

TEST(BeyondNoise, SeldomListsOneOfManyByChance) {
  Random random{Seed{2}};
  const auto lifetime = [&] { return -std::log1p(-random.uniform()); };
  const auto rare_count = [&] { return static_cast<double>(random.below(2)); };
  for (const int figures : {1, 300}) {
    EXPECT_LT(false_alarms(figures, lifetime), 20);
    EXPECT_LT(false_alarms(figures, rare_count), 20);
  }
}

TEST(BeyondNoise, FindsAChangeAmongManyThatAreNoise) {
  Random random{Seed{3}};
  std::vector<Sample> differences(5000);
  std::ranges::generate(differences,
                        [&] { return sample_of(10, [&] { return random.between(-1, 1); }); });
  differences[7] = sample_of(10, [&] { return random.between(2, 4); });
  differences[9] = sample_of(10, [] { return -1.0; });
  EXPECT_EQ(beyond_noise(differences), (std::vector<std::size_t>{7, 9}));
}

TEST(SampleTable, TakesARowThatARunLacksAsBlank) {
  SampleTable samples;
  add_run(samples, {.rows = {{"early", {3}}}, .blank = {9}});
  add_run(samples, {.rows = {{"late", {5}}}, .blank = {9}});
  const auto estimates = estimates_of(samples);
  EXPECT_EQ(estimates.row("early")[0].mean, 6);
  EXPECT_EQ(estimates.row("late")[0].mean, 7);
}

}  // namespace
}  // namespace populace
