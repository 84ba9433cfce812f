#include "src/advice/schedules.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <string_view>

#include "src/rules/flag_schedule.hpp"
#include "src/rules/game_time.hpp"

namespace populace {
namespace {

/// Before any date that can be written.
constexpr Time before_all_dates = std::chrono::sys_days{std::chrono::year{-1} / 1 / 1};

/// The first window of a schedule, with all that touch it.
struct FirstWindow {
  FirstWindow(const ScheduleDefinition& schedule, const std::string& time_zone) {
    const FlagSchedule flag{{schedule}, time_zone};
    start =
        flag.is_set_at(before_all_dates) ? before_all_dates : flag.next_change(before_all_dates);
    end = start ? flag.next_change(*start) : std::nullopt;
  }

  bool operator==(const FirstWindow&) const = default;

  std::optional<Time> start;
  std::optional<Time> end;
};

bool is_always_set(const ScheduleDefinition& schedule) {
  const FirstWindow window{schedule, "UTC"};
  return window.start == before_all_dates && !window.end;
}

bool passes_midnight(const std::string& hours) {
  const auto window = parse_window(hours).value();
  return window.start + window.length > game_day;
}

void review_calendar_fields(const ScheduleDefinition& schedule, const FieldPath& path,
                            WarningList& warnings) {
  if (!schedule.dates.empty() && is_always_set({.dates = schedule.dates})) {
    warnings.add(WarningCode::ignored_field, path / "dates",
                 "rule out nothing, as they cover the whole year");
  }
  if (!schedule.days.empty() && is_always_set({.days = schedule.days})) {
    warnings.add(WarningCode::ignored_field, path / "days",
                 "rule out nothing, as they cover the whole week");
  }
  if (!schedule.times.empty() && std::ranges::none_of(schedule.times, passes_midnight) &&
      is_always_set({.times = schedule.times})) {
    warnings.add(WarningCode::ignored_field, path / "times",
                 "rule out nothing, as they cover the whole day");
  }
}

void review_period_fields(const ScheduleDefinition& schedule, const std::string& time_zone,
                          const FirstWindow& window, const FieldPath& path, WarningList& warnings) {
  auto once = schedule;
  once.every_seconds.reset();
  if (schedule.every_seconds) {
    if (FirstWindow{once, time_zone} == window &&
        !FlagSchedule{{schedule}, time_zone}.next_change(*window.end)) {
      warnings.add(WarningCode::ignored_field, path / "every_seconds",
                   "is ignored, as last comes before the second window");
    }
  } else if (schedule.last) {
    once.last.reset();
    if (FirstWindow{once, time_zone} == window) {
      warnings.add(WarningCode::ignored_field, path / "last",
                   "is ignored, as the only window has ended by then; every_seconds repeats it");
    }
  }
}

}  // namespace

void review_schedule(const ScheduleDefinition& schedule, const std::string& time_zone,
                     const FieldPath& path, WarningList& warnings) {
  const FirstWindow window{schedule, time_zone};
  if (!window.start) {
    warnings.add(WarningCode::never_opens, path,
                 schedule.first
                     ? "never sets its flag, as last is not after first"
                     : "never sets its flag, as none of its dates is on one of its days");
  } else if (!window.end && (window.start == before_all_dates || schedule.every_seconds)) {
    warnings.add(WarningCode::never_closes, path,
                 "never clears its flag, as its windows leave no gap");
  } else if (!schedule.first) {
    review_calendar_fields(schedule, path, warnings);
  } else if (window.end) {
    review_period_fields(schedule, time_zone, window, path, warnings);
  }
}

}  // namespace populace
