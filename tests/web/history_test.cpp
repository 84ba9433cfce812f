#include "src/web/history.hpp"

#include <gtest/gtest.h>

namespace populace {
namespace {

using namespace std::chrono_literals;
using Figures = std::vector<std::int64_t>;

TEST(PopulationHistory, SumsTheZonesAndMarksWhereTheServiceWasDown) {
  PopulationHistory history{{}};
  Status status{.zones = {{.zone = "a", .target = 5, .alive = 2}}};
  history.add(Time{0s}, &status);
  history.add(Time{1s}, nullptr);
  status.zones.push_back({.zone = "b", .target = 4, .alive = 4});
  history.add(Time{2s}, &status);
  const auto view = history.of_zone("b");
  EXPECT_EQ(view.answered, (Figures{1, 0, 1}));
  EXPECT_EQ(view.curves,
            (std::vector<PopulationCurve>{{.alive = {2, 0, 6}, .target = {5, 0, 9}},
                                          {.zone = "b", .alive = {0, 0, 4}, .target = {0, 0, 4}}}));
}

TEST(PopulationHistory, ThinsOutUntilItSpansADayAndThenMovesOn) {
  PopulationHistory history{{}};
  for (Time time{}; time < Time{50h}; time += history.step()) {
    const Status status{.zones = {{.zone = "a", .alive = time.time_since_epoch().count()}}};
    history.add(time, &status);
  }
  const auto view = history.of_zone("a");
  ASSERT_EQ(view.times.size(), PopulationHistory::most_samples);
  EXPECT_EQ(view.times.back() - view.times.front(), 24h - 2min);
  EXPECT_EQ(Time{Duration{view.curves.back().alive.front()}}, view.times.front());
}

TEST(PopulationHistory, ShadesNoNightRatherThanSome) {
  PopulationHistory history{{}};
  history.add(Time{}, nullptr);
  history.enter_phase(Time{1s}, "night");
  history.enter_phase(Time{2s}, "night");
  history.enter_phase(Time{3s}, "morning");
  EXPECT_EQ(history.of_zone({}).nights, (std::vector{NightSpan{Time{1s}, Time{3s}}}));
  for (std::size_t night = 0; night < PopulationHistory::most_nights; ++night) {
    history.enter_phase(Time{4s}, "night");
    history.enter_phase(Time{4s}, "morning");
  }
  EXPECT_FALSE(history.of_zone({}).nights);
}

TEST(NightPhase, GoesByNameOrElseByMidnight) {
  EXPECT_EQ(night_phase({.phases = {{"dusk", "20:00"}, {"Night", "01:00"}}}), "Night");
  EXPECT_EQ(night_phase({.phases = {{"dark", "20:00"}, {"light", "05:00"}}}), "dark");
  EXPECT_EQ(night_phase({.phases = {{"always", "00:00"}}}), std::nullopt);
}

}  // namespace
}  // namespace populace
