#include "src/rules/calendar.hpp"

#include <gtest/gtest.h>
#include <limits>

namespace populace {
namespace {

using namespace std::chrono_literals;

GameTime on_day(int day, int hour, int minute = 0) {
  return GameTime{game_day * (day - 1) + 1h * hour + 1min * minute};
}

TEST(TimeOfDay, IsHoursAndMinutes) {
  EXPECT_EQ(parse_time_of_day("00:00"), 0min);
  EXPECT_EQ(parse_time_of_day("6:05"), 365min);
  EXPECT_EQ(parse_time_of_day("23:59"), 1439min);
}

TEST(TimeOfDay, RefusesAnythingElse) {
  for (const auto* text : {"", "24", ":00", "24:00", "25:00", "12:60", "12:5", "012:00", "-1:00",
                           "12:-1", "+1:00", "12:00:00", "1x:00", "noon"}) {
    EXPECT_FALSE(parse_time_of_day(text)) << text;
  }
}

TEST(DailyWindow, MayCrossMidnightOrEndThere) {
  EXPECT_EQ(parse_window("22:00-06:00"), (DailyWindow{22h, 8h}));
  EXPECT_EQ(parse_window("22:00-24:00"), (DailyWindow{22h, 2h}));
  EXPECT_EQ(parse_window("22:00-00:00"), (DailyWindow{22h, 2h}));
}

TEST(DailyWindow, LastsAWholeDayIfItEndsWhereItStarts) {
  EXPECT_EQ(parse_window("06:00-06:00"), (DailyWindow{6h, 24h}));
  EXPECT_EQ(parse_window("00:00-24:00"), (DailyWindow{0h, 24h}));
}

TEST(DailyWindow, NeedsTwoTimes) {
  for (const auto* text : {"06:00", "06:00-", "-06:00", "24:00-06:00", "06:00-25:00"}) {
    EXPECT_FALSE(parse_window(text)) << text;
  }
}

TEST(GameHours, LastAtLeastAMillisecondAndNeverOverflow) {
  EXPECT_EQ(from_game_hours(1.5), 90min);
  EXPECT_EQ(from_game_hours(1e-12), GameDuration{1});
  EXPECT_EQ(from_game_hours(1e300), end_of_game_time.time_since_epoch());
}

TEST(Calendar, StartsOnItsStartDay) {
  EXPECT_EQ(Calendar{{}}.start(), on_day(1, 6));
  EXPECT_EQ((Calendar{{.start_day = 5, .start_time = "21:30"}}.start()), on_day(5, 21, 30));
}

TEST(Calendar, ReadsDaysWeeksAndPhases) {
  const Calendar calendar{{}};
  EXPECT_EQ(calendar.reading(on_day(8, 22, 40), 2),
            (ClockReading{8, 2, "monday", "22:40", "night", 2}));
  EXPECT_EQ(calendar.reading(on_day(8, 0) - GameDuration{1}, 1),
            (ClockReading{7, 1, "sunday", "23:59", "night", 1}));
  EXPECT_EQ(calendar.describe(on_day(5, 22)), "friday 22:00");
}

TEST(Calendar, CarriesTheLastPhaseOverMidnight) {
  const Calendar calendar{{}};
  EXPECT_EQ(calendar.phase(on_day(1, 5, 59)), "night");
  EXPECT_EQ(calendar.phase(on_day(1, 6)), "morning");
  EXPECT_EQ(calendar.next_phase_change(on_day(1, 22)), on_day(2, 6));
  EXPECT_EQ(calendar.next_phase_change(on_day(2, 3)), on_day(2, 6));
  EXPECT_EQ(calendar.next_phase_change(on_day(2, 6)), on_day(2, 12));
}

TEST(Calendar, NeverChangesALonePhase) {
  const Calendar calendar{{.phases = {{"gloom", "03:00"}}}};
  EXPECT_EQ(calendar.phase(on_day(1, 1)), "gloom");
  EXPECT_FALSE(calendar.next_phase_change(on_day(1, 1)));
  EXPECT_EQ(calendar.find_phase("gloom"), (DailyWindow{3h, 24h}));
}

TEST(Calendar, CountsDayTurnsStrictlyAfterATime) {
  EXPECT_EQ(Calendar::day_turn_after(on_day(3, 0)), on_day(4, 0));
  EXPECT_EQ(Calendar::day_turn_after(on_day(3, 23), 2), on_day(5, 0));
  EXPECT_GT(Calendar::day_turn_after(on_day(3, 0), std::numeric_limits<std::int64_t>::max()),
            end_of_game_time);
}

TEST(Calendar, StaysPutWhileTheClockReadsTheWantedMinute) {
  const auto now = on_day(1, 7) + std::chrono::seconds{59};
  EXPECT_EQ(Calendar::next_time_of_day(now, 7h), now);
  EXPECT_EQ(Calendar::next_time_of_day(now, 421min), on_day(1, 7, 1));
  EXPECT_EQ(Calendar::next_time_of_day(now, 419min), on_day(2, 6, 59));
}

TEST(Calendar, FindsNamesInAnyLetterCase) {
  const Calendar calendar{{}};
  EXPECT_EQ(calendar.find_window("NIGHT"), (DailyWindow{22h, 8h}));
  EXPECT_EQ(calendar.find_window("07:00-08:00"), (DailyWindow{7h, 1h}));
  EXPECT_FALSE(calendar.find_window("dusk"));
  EXPECT_EQ(calendar.find_weekday("Friday"), 4);
  EXPECT_EQ(calendar.find_weekday("FRI"), 4);
  EXPECT_FALSE(calendar.find_weekday("fr"));
  EXPECT_FALSE(calendar.find_weekday("frid"));
}

TEST(Calendar, IgnoresLetterCaseInAnyScript) {
  const Calendar calendar{{.weekdays = {"Étoile", "Понедельник"}, .phases = {{"Äther", "06:00"}}}};
  EXPECT_EQ(calendar.find_weekday("étoile"), 0);
  EXPECT_EQ(calendar.find_weekday("пон"), 1);
  EXPECT_TRUE(calendar.find_phase("äTHER"));
}

TEST(Calendar, TakesThreeLettersOnlyIfTheyFitOneWeekday) {
  const Calendar calendar{{.weekdays = {"sunrise", "sunset", "moonday", "moo", "miércoles"}}};
  EXPECT_FALSE(calendar.find_weekday("sun"));
  EXPECT_EQ(calendar.find_weekday("moo"), 3);
  EXPECT_EQ(calendar.find_weekday("Mié"), 4);
}

}  // namespace
}  // namespace populace
