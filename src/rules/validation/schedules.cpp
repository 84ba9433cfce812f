#include <fmt/core.h>
#include <string_view>

#include "messages/text.hpp"
#include "src/rules/schedules/date_text.hpp"
#include "src/rules/schedules/time_zones.hpp"
#include "src/rules/validation/checks.hpp"

namespace populace {
namespace {

void check_real_dates(Checker& check, const std::string& text, const FieldPath& path) {
  const auto range = parse_date_range(text);
  if (!range) {
    check.fail(path,
               fmt::format(R"(must be a date that exists, as "MM-DD" or "YYYY-MM-DD", or two )"
                           R"(in one form as "FROM..TO", but is {})",
                           quote(text)));
  } else if (!range->yearly && range->last < range->first) {
    check.fail(path, fmt::format("{} ends before it begins", quote(text)));
  }
}

void check_real_weekday(Checker& check, const std::string& name, const FieldPath& path) {
  if (!parse_real_weekday(name)) {
    check.fail(path, fmt::format(R"(must be a real weekday, as "saturday" or "sat", but is {})",
                                 quote(name)));
  }
}

void check_real_hours(Checker& check, const std::string& text, const FieldPath& path) {
  if (!parse_window(text)) {
    check.fail(path, fmt::format(R"(must be "HH:MM-HH:MM" within 00:00 to 24:00, but is {})",
                                 quote(text)));
  }
}

void check_date_and_time(Checker& check, const std::string& text, const FieldPath& path) {
  if (!parse_date_and_time(text)) {
    check.fail(path, fmt::format(R"(must be a date that exists and a time, as "YYYY-MM-DD HH:MM", )"
                                 "but is {}",
                                 quote(text)));
  }
}

void check_calendar_fields(Checker& check, const ScheduleDefinition& schedule,
                           const FieldPath& path) {
  const auto check_list = [&](std::string_view field, const std::vector<std::string>& texts,
                              auto check_text) {
    if (check.list_length(texts.size(), path / field) &&
        check.require(!schedule.first || texts.empty(), path / field,
                      "cannot be given together with first")) {
      check_each(check, texts, path / field, check_text);
    }
  };
  check_list("dates", schedule.dates, check_real_dates);
  check_list("days", schedule.days, check_real_weekday);
  check_list("times", schedule.times, check_real_hours);
}

void check_period_fields(Checker& check, const ScheduleDefinition& schedule,
                         const FieldPath& path) {
  const auto has_first = [&](std::string_view field) {
    return check.require(schedule.first.has_value(), path / field,
                         "needs first, which says when the first window begins");
  };
  if (schedule.first) {
    check_date_and_time(check, *schedule.first, path / "first");
    check.require(schedule.lasts_seconds.has_value(), path / "first",
                  "needs lasts_seconds, which says how long a window is");
  }
  if (schedule.lasts_seconds && has_first("lasts_seconds")) {
    check.within(*schedule.lasts_seconds, bounds::interval, path / "lasts_seconds");
  }
  if (schedule.every_seconds && has_first("every_seconds")) {
    check.within(*schedule.every_seconds, bounds::interval, path / "every_seconds");
  }
  if (schedule.last && has_first("last")) {
    check_date_and_time(check, *schedule.last, path / "last");
  }
}

}  // namespace

void check_time_zone(Checker& check, const std::string& name, const FieldPath& path) {
  if (auto zone = find_time_zone(name); !zone) {
    check.fail(path, std::move(zone.error()));
  }
}

void check_schedule(Checker& check, const ScheduleDefinition& schedule, const FieldPath& path) {
  check.named(schedule.flag, path / "flag");
  check_calendar_fields(check, schedule, path);
  check_period_fields(check, schedule, path);
  if (schedule.time_zone) {
    check_time_zone(check, *schedule.time_zone, path / "time_zone");
  }
}

}  // namespace populace
