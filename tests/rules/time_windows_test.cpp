#include "src/rules/time_windows.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <gtest/gtest.h>
#include <random>
#include <vector>

namespace populace {
namespace {

constexpr int minutes_a_day = 1440;

GameTime game_minute(int minute) { return GameTime{std::chrono::minutes{minute}}; }
GameTime day_and_hour(int day, int hour) { return game_minute(((day - 1) * 24 + hour) * 60); }

TEST(TimeWindows, IsAlwaysOpenWithoutTimesOrDays) {
  const TimeWindows windows{{.flags = {"war"}}, Calendar{{}}};
  EXPECT_TRUE(windows.always_open());
  EXPECT_TRUE(windows.is_open(day_and_hour(3, 3)));
  EXPECT_FALSE(windows.next_opening(day_and_hour(3, 3)));
  EXPECT_FALSE(windows.next_closing(day_and_hour(3, 3)));
}

TEST(TimeWindows, IsAlwaysOpenIfItsWindowsCoverTheDay) {
  EXPECT_TRUE((TimeWindows{{.times = {"night", "06:00-22:00"}}, Calendar{{}}}.always_open()));
}

TEST(TimeWindows, LetsFridayNightLastIntoSaturday) {
  const TimeWindows windows{{.times = {"Night"}, .days = {"Fri"}}, Calendar{{}}};
  EXPECT_FALSE(windows.is_open(day_and_hour(5, 3)));
  EXPECT_EQ(windows.next_opening(day_and_hour(1, 6)), day_and_hour(5, 22));
  EXPECT_EQ(windows.next_closing(day_and_hour(1, 6)), day_and_hour(6, 6));
  EXPECT_EQ(windows.next_opening(day_and_hour(5, 22)), day_and_hour(12, 22));
}

TEST(TimeWindows, JoinsDaysAcrossTheEndOfTheWeek) {
  const TimeWindows windows{{.days = {"sunday", "monday"}}, Calendar{{}}};
  EXPECT_EQ(windows.next_closing(day_and_hour(7, 12)), day_and_hour(9, 0));
}

/// A random `When`, with each minute of its week marked by brute force.
struct MarkedWeek {
  ClockOptions clock{.weekdays = {}};
  When when{};
  std::vector<bool> open{};

  explicit MarkedWeek(std::mt19937& random) {
    const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
    const int week = 1 + below(4);
    for (int day = 0; day < week; ++day) {
      clock.weekdays.push_back(fmt::format("day{}", day));
      if (below(2) == 0) {
        when.days.push_back(clock.weekdays.back());
      }
    }
    // Few distinct hours, so that windows often touch.
    std::vector<std::pair<int, int>> hours(below(4));
    for (auto& [start, end] : hours) {
      start = 4 * below(6);
      end = 4 * below(7);
      when.times.push_back(fmt::format("{:02}:00-{:02}:00", start, end));
    }
    if (hours.empty()) {
      hours.emplace_back(0, 24);
    }
    open.resize(static_cast<std::size_t>(week) * minutes_a_day);
    for (int day = 0; day < week; ++day) {
      if (when.days.empty() || std::ranges::count(when.days, clock.weekdays[day]) > 0) {
        for (const auto& [start, end] : hours) {
          mark(day * minutes_a_day + start * 60, end * 60 % minutes_a_day);
        }
      }
    }
  }

  void mark(int minute, int until_minute_of_day) {
    do {
      open[minute++ % open.size()] = true;
    } while (minute % minutes_a_day != until_minute_of_day);
  }

  [[nodiscard]] bool at(int minute) const { return open[minute % open.size()]; }
};

TEST(TimeWindows, AgreesWithAWalkMinuteByMinute) {
  std::mt19937 random{7};
  for (int round = 0; round < 100; ++round) {
    const MarkedWeek week{random};
    const TimeWindows windows{week.when, Calendar{week.clock}};
    const auto length = static_cast<int>(week.open.size());
    std::optional<GameTime> opening;
    std::optional<GameTime> closing;
    for (int minute = 3 * length; minute > 0; --minute) {
      if (minute <= length + 1) {
        const auto time = game_minute(minute);
        ASSERT_EQ(windows.is_open(time), week.at(minute)) << round << ' ' << minute;
        ASSERT_EQ(windows.next_opening(time), opening) << round << ' ' << minute;
        ASSERT_EQ(windows.next_closing(time), closing) << round << ' ' << minute;
      }
      if (week.at(minute) != week.at(minute - 1)) {
        (week.at(minute) ? opening : closing) = game_minute(minute);
      }
    }
    EXPECT_EQ(windows.always_open(), !closing) << round;
  }
}

}  // namespace
}  // namespace populace
