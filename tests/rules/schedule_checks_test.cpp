#include <cstdlib>
#include <gtest/gtest.h>
#include <iostream>

#include "src/rules/flag_schedule.hpp"
#include "src/rules/validation/checks.hpp"
#include "tests/support/contains.hpp"

namespace populace {
namespace {

std::string schedule_errors(ScheduleDefinition schedule) {
  schedule.flag = "f";
  Checker check;
  check_schedule(check, schedule, FieldPath{});
  return to_error(check.take_problems()).message;
}

TEST(ScheduleChecks, TakeOnlyDatesThatExistInTheirTwoForms) {
  EXPECT_EQ(schedule_errors({.dates = {"02-29", "2028-02-29", "12-31..01-01", "9999-12-31"}}), "");
  for (const std::string date :
       {"02-30", "2027-02-29", "13-01", "00-10", "01-00", "1-1", "", "01-01..", "+1-01", " 01-01",
        "01-01..2027-01-02", "2027-01-01..01-02", "01-01..01-02..01-03",
        "2028-01-01..2027-01-01"}) {
    const auto errors = schedule_errors({.dates = {date}});
    EXPECT_TRUE(errors.starts_with("dates[0]: ")) << date;
    EXPECT_TRUE(contains(errors, '"' + date + '"'));
  }
}

TEST(ScheduleChecks, NameTheFieldThatIsWrong) {
  const std::string noon = "2027-01-01 12:00";
  for (const auto& [schedule, start] : std::vector<std::pair<ScheduleDefinition, std::string>>{
           {{.days = {"SUN", "caturday"}}, "days[1]: must be a real weekday"},
           {{.times = {"night"}}, "times[0]: must be \"HH:MM-HH:MM\""},
           {{.times = std::vector<std::string>(10'001)}, "times: may have at most 10000"},
           {{.first = "2027-01-01", .lasts_seconds = 1}, "first: must be a date"},
           {{.first = noon}, "first: needs lasts_seconds"},
           {{.first = noon, .lasts_seconds = 0}, "lasts_seconds: must be above 0"},
           {{.first = noon, .lasts_seconds = 1, .every_seconds = 1e9}, "every_seconds: must be at"},
           {{.first = noon, .lasts_seconds = 1, .last = "2027-01-01 24:00"},
            "last: must be a date"},
           {{.every_seconds = 5}, "every_seconds: needs first"},
           {{.days = {"sat"}, .first = noon, .lasts_seconds = 1},
            "days: cannot be given together with first"}}) {
    const auto errors = schedule_errors(schedule);
    EXPECT_TRUE(errors.starts_with(start) && errors.find('\n') == std::string::npos) << errors;
  }
}

TEST(ScheduleChecks, TakeOnlyIanaNamesAsTimeZones) {
  for (const auto* name : {"UTC", "Etc/GMT+5", "America/Argentina/Salta"}) {
    EXPECT_EQ(schedule_errors({.time_zone = name}), "");
  }
  for (const std::string name :
       {"", "localtime", "libc:localtime", "file:UTC", "Fixed/UTC+01:00:00", "posix/Europe/Berlin",
        "/usr/share/zoneinfo/UTC", "Europe/../UTC", "Europe", "zone.tab"}) {
    EXPECT_TRUE(contains(schedule_errors({.time_zone = name}), '"' + name + "\" is not an IANA"));
  }
  EXPECT_TRUE(contains(schedule_errors({.time_zone = "europe/berlim"}), "mean \"Europe/Berlin\"?"));
  EXPECT_TRUE(contains(schedule_errors({.time_zone = "Tokyo"}), "mean \"Asia/Tokyo\"?"));
}

[[noreturn]] void check_without_zone_files() {
  setenv("TZDIR", "/nonexistent", 1);
  const FlagSchedule in_utc{{{.dates = {"01-02"}}}, "UTC"};
  std::cerr << to_rfc3339(in_utc.next_change(Time{}).value())
            << schedule_errors({.time_zone = "UTC"})
            << schedule_errors({.time_zone = "Asia/Tokyo"});
  std::_Exit(0);
}

TEST(ScheduleChecks, OnlyUtcWorksWithoutTheDatabaseAndTheErrorSaysSo) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");  // a new process, which has listed no zones
  EXPECT_EXIT(check_without_zone_files(), testing::ExitedWithCode(0),
              "1970-01-02T00:00:00Ztime_zone: \"Asia/Tokyo\" .* no time-zone database .* tzdata$");
}

}  // namespace
}  // namespace populace
