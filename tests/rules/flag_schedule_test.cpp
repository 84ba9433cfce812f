#include "src/rules/flag_schedule.hpp"

#include <cctz/time_zone.h>
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <random>

namespace populace {
namespace {

using namespace std::chrono_literals;
using Schedules = std::vector<ScheduleDefinition>;

/// "YYYY-MM-DD HH:MM", in UTC.
Time utc(const std::string& text) {
  Time time;
  EXPECT_TRUE(cctz::parse("%Y-%m-%d %H:%M", text, cctz::utc_time_zone(), &time)) << text;
  return time;
}

/// The value at `from`, and up to `most` changes after it, in UTC.
std::string changes(const Schedules& schedules, const std::string& from, int most,
                    const std::string& zone = "UTC") {
  const FlagSchedule flag{schedules, zone};
  auto time = utc(from);
  std::string text = flag.is_set_at(time) ? "on" : "off";
  for (int change = 0; change < most; ++change) {
    const auto next = flag.next_change(time);
    if (!next) {
      return text + " for good";
    }
    time = *next;
    EXPECT_NE(flag.is_set_at(time - 1ms), flag.is_set_at(time)) << to_rfc3339(time);
    text += cctz::format(flag.is_set_at(time) ? ", on %Y-%m-%d %H:%M" : ", off %Y-%m-%d %H:%M",
                         time, cctz::utc_time_zone());
  }
  return text;
}

TEST(FlagSchedule, ARangeIncludesBothEndsAndMayCrossTheNewYear) {
  EXPECT_EQ(changes({{.dates = {"12-30..01-01"}}}, "2027-01-01 12:00", 3),
            "on, off 2027-01-02 00:00, on 2027-12-30 00:00, off 2028-01-02 00:00");
  EXPECT_EQ(changes({{.dates = {"2028-01-01", "2027-12-30..2027-12-31"}}}, "2020-01-01 00:00", 3),
            "off, on 2027-12-30 00:00, off 2028-01-02 00:00 for good");
}

TEST(FlagSchedule, TheLeapDayComesOnlyInLeapYearsButMayBoundARangeInAny) {
  EXPECT_EQ(changes({{.dates = {"02-29"}}}, "2096-03-01 00:00", 2),
            "off, on 2104-02-29 00:00, off 2104-03-01 00:00");
  EXPECT_EQ(changes({{.dates = {"02-29..03-02"}}}, "2027-01-01 00:00", 2),
            "off, on 2027-03-01 00:00, off 2027-03-03 00:00");
  EXPECT_EQ(changes({{.dates = {"02-27..02-29"}}}, "2027-01-01 00:00", 2),
            "off, on 2027-02-27 00:00, off 2027-03-01 00:00");
  EXPECT_EQ(changes({{.dates = {"03-01..02-28"}}}, "2097-01-01 00:00", 1),
            "on, off 2104-02-29 00:00");
}

TEST(FlagSchedule, AWindowOverMidnightBelongsToTheDayOnWhichItBegins) {
  const Schedules fridays{
      {.dates = {"01-01..01-08"}, .days = {"Friday"}, .times = {"22:00-02:00"}}};
  EXPECT_EQ(changes(fridays, "2027-01-02 01:00", 4),
            "on, off 2027-01-02 02:00, on 2027-01-08 22:00, off 2027-01-09 02:00, "
            "on 2028-01-07 22:00");
}

TEST(FlagSchedule, WindowsThatTouchAreOneAcrossDaysSchedulesAndZones) {
  EXPECT_EQ(changes({{.days = {"sat", "sun"}, .times = {"06:00-06:00"}}}, "2027-01-01 00:00", 2),
            "off, on 2027-01-02 06:00, off 2027-01-04 06:00");
  const Schedules relay{{.times = {"11:00-12:00", "10:00-11:00"}},
                        {.times = {"21:00-22:00"}, .time_zone = "Asia/Tokyo"},
                        {.first = "2027-01-01 13:00", .lasts_seconds = 1800}};
  EXPECT_EQ(changes(relay, "2027-01-01 00:00", 4),
            "off, on 2027-01-01 10:00, off 2027-01-01 13:30, on 2027-01-02 10:00, "
            "off 2027-01-02 13:00");
}

TEST(FlagSchedule, ASkippedHourMovesAnEdgeToTheChangeAndLosesNoWindow) {
  const auto in_spring = [](const std::vector<std::string>& times) {
    return changes({{.times = times}}, "2027-03-27 22:00", 2, "Europe/Berlin");
  };
  EXPECT_EQ(in_spring({"02:30-04:00"}), "off, on 2027-03-28 01:00, off 2027-03-28 02:00");
  EXPECT_EQ(in_spring({"01:00-02:30"}), "off, on 2027-03-28 00:00, off 2027-03-28 01:00");
  EXPECT_EQ(in_spring({"02:00-03:00"}), "off, on 2027-03-28 01:00, off 2027-03-28 02:00");
  EXPECT_EQ(in_spring({"02:10-02:20", "02:20-02:30"}),
            "off, on 2027-03-28 01:00, off 2027-03-28 01:20");
  EXPECT_EQ(in_spring({"01:00-02:10", "02:10-02:20"}),
            "off, on 2027-03-28 00:00, off 2027-03-28 01:00");
}

TEST(FlagSchedule, ASkippedDayIsMadeUpUnlessItIsPartOfALongerWindow) {
  // Samoa went from December 29 to December 31.
  EXPECT_EQ(changes({{.dates = {"2011-12-30"}}}, "2011-12-01 00:00", 2, "Pacific/Apia"),
            "off, on 2011-12-30 10:00, off 2011-12-31 10:00");
  EXPECT_EQ(changes({{.dates = {"2011-12-29..2011-12-30"}}}, "2011-12-01 00:00", 3, "Pacific/Apia"),
            "off, on 2011-12-29 10:00, off 2011-12-30 10:00 for good");
}

TEST(FlagSchedule, ARepeatedHourCountsTheFirstTime) {
  const auto in_autumn = [](const std::string& hours) {
    return changes({{.times = {hours}}}, "2027-10-30 22:00", 3, "Europe/Berlin");
  };
  EXPECT_EQ(in_autumn("02:10-02:20"),
            "off, on 2027-10-31 00:10, off 2027-10-31 00:20, on 2027-11-01 01:10");
  EXPECT_EQ(in_autumn("02:30-03:00"),
            "off, on 2027-10-31 00:30, off 2027-10-31 02:00, on 2027-11-01 01:30");
}

TEST(FlagSchedule, APeriodIsInElapsedTimeAndLastCutsIt) {
  const Schedules daily{{.first = "2027-03-27 12:00",
                         .lasts_seconds = 7200,
                         .every_seconds = 86'400,
                         .last = "2027-03-28 14:00"}};
  EXPECT_EQ(changes(daily, "2027-01-01 00:00", 5, "Europe/Berlin"),
            "off, on 2027-03-27 11:00, off 2027-03-27 13:00, on 2027-03-28 11:00, "
            "off 2027-03-28 12:00 for good");
}

TEST(FlagSchedule, AFlagThatIsAlwaysOrNeverSetHasNoNextChange) {
  const ScheduleDefinition ticking{
      .first = "2000-01-01 00:00", .lasts_seconds = 0.004, .every_seconds = 0.007};
  auto in_its_gaps = ticking;
  in_its_gaps.first = "2000-01-01 00:01";
  for (const auto& always : std::vector<Schedules>{
           {{}},
           {{.dates = {"07-01..12-31"}}, {.dates = {"01-01..06-30"}}},
           {{.dates = {"2000-01-01..9999-12-31"}, .time_zone = "UTC"}},
           {{.times = {"06:00-18:00"}}, {.times = {"18:00-06:00"}}},
           {{.times = {"06:00-20:00"}}, {.times = {"17:00-06:00"}, .time_zone = "UTC"}},
           {{.first = "2000-01-01 00:00", .lasts_seconds = 0.001, .every_seconds = 0.001}},
           {ticking, in_its_gaps},
           {ticking, in_its_gaps, {.dates = {"12-24"}}}}) {
    EXPECT_EQ(changes(always, "2027-01-01 00:00", 1, "Europe/Berlin"), "on for good");
  }
  for (const auto& never : std::vector<Schedules>{
           {},
           {{.dates = {"2027-01-05"}, .days = {"mon"}}},
           {{.first = "2028-01-01 00:00", .lasts_seconds = 60, .last = "2028-01-01 00:00"}}}) {
    EXPECT_EQ(changes(never, "2027-01-01 00:00", 1), "off for good");
  }
}

TEST(FlagSchedule, FindsAChangeThatIsFarAway) {
  const auto first_change = [](const Schedules& schedules) {
    return changes(schedules, "2073-01-01 00:00", 1);
  };
  EXPECT_EQ(first_change({{.dates = {"02-29"}, .days = {"mon"}}}), "off, on 2112-02-29 00:00");
  EXPECT_EQ(first_change({{.dates = {"9999-12-31"}}}), "off, on 9999-12-31 00:00");
  EXPECT_EQ(first_change({{.dates = {"03-01..02-28"}},
                          {.days = {"tue", "wed", "thu", "fri", "sat", "sun"}}}),
            "on, off 2112-02-29 00:00");
  EXPECT_EQ(first_change({{.times = {"12:00-24:00"}},
                          {.dates = {"2000-01-01..9000-01-01"}, .times = {"00:00-12:00"}}}),
            "on, off 9000-01-02 00:00");
  EXPECT_EQ(first_change({{.first = "2000-01-01 00:00", .lasts_seconds = 60, .every_seconds = 120},
                          {.first = "2000-01-01 00:01",
                           .lasts_seconds = 60,
                           .every_seconds = 120,
                           .last = "9000-01-01 00:00"}}),
            "on, off 9000-01-01 00:01");
}

TEST(FlagSchedule, AGapThatTheClocksSkipOnceIsFoundAWeekLater) {
  const Schedules all_but_one_hour{{.days = {"mon", "tue", "wed", "thu", "fri", "sat"}},
                                   {.days = {"sun"}, .times = {"00:00-02:00", "03:00-24:00"}}};
  EXPECT_EQ(changes(all_but_one_hour, "2027-03-21 02:00", 1, "Europe/Berlin"),
            "on, off 2027-04-04 00:00");
}

TEST(FlagSchedule, TheNextChangeIsTheFirstInstantWithTheOtherValue) {
  std::mt19937 random{7};
  const auto hour = [&] { return fmt::format("{:02}:00", random() % 24); };
  const auto date = [&] { return fmt::format("2027-03-{:02}", 1 + random() % 31); };
  const auto hours = [&] { return 3600.0 * static_cast<double>(1 + random() % 30); };
  const auto any_schedule = [&] {
    ScheduleDefinition schedule{.time_zone = random() % 2 == 0 ? "UTC" : "America/New_York"};
    if (random() % 3 == 0) {
      schedule.first = date() + " " + hour();
      schedule.lasts_seconds = hours();
      schedule.every_seconds = hours();
      schedule.last = date() + " " + hour();
      return schedule;
    }
    schedule.times = {hour() + "-" + hour(), hour() + "-" + hour()};
    schedule.dates.assign(random() % 2, "2027-02-01.." + date());
    schedule.days.assign(random() % 3 / 2, "sun");
    return schedule;
  };
  for (int round = 0; round < 40; ++round) {
    const FlagSchedule flag{{any_schedule(), any_schedule(), any_schedule()}, "UTC"};
    auto time = utc("2027-02-27 00:00");
    bool value = flag.is_set_at(time);
    for (auto next = flag.next_change(time); time < utc("2027-04-03 00:00"); time += 1h) {
      ASSERT_EQ(flag.is_set_at(time) != value, next == time) << round << to_rfc3339(time);
      if (next == time) {
        value = !value;
        next = flag.next_change(time);
      }
    }
  }
}

TEST(FlagSchedule, TimesAreWrittenInUtcWithOnlyTheFractionThatTheyHave) {
  EXPECT_EQ(to_rfc3339(utc("2027-01-04 00:00")), "2027-01-04T00:00:00Z");
  EXPECT_EQ(to_rfc3339(utc("0999-01-04 00:00") + 250ms), "0999-01-04T00:00:00.25Z");
}

}  // namespace
}  // namespace populace
