#include <fmt/format.h>
#include <map>
#include <populace/limits.hpp>

#include "messages/text.hpp"
#include "src/rules/validation/checks.hpp"

namespace populace {
namespace {

void check_weekday_names(Checker& check, const std::vector<std::string>& weekdays,
                         const FieldPath& path) {
  check.require(!weekdays.empty(), path, "must name at least one weekday");
  std::map<std::wstring, std::size_t> seen;
  for (std::size_t i = 0; i < weekdays.size(); ++i) {
    const auto [first, fresh] = seen.try_emplace(fold_case(weekdays[i]), i);
    if (check.named(weekdays[i], path[i]) && !fresh) {
      check.listed_twice(weekdays[i], first->second, path[i]);
    }
  }
}

void check_phases(Checker& check, const std::map<std::string, std::string>& phases,
                  const FieldPath& path) {
  std::map<std::wstring, std::string_view> by_name;
  std::map<GameDuration, std::string_view> by_start;
  for (const auto& [name, start] : phases) {
    check.require(!name.empty() && name.find(':') == std::string::npos, path / name,
                  "needs a name, without a colon in it");
    if (const auto [twin, fresh] = by_name.try_emplace(fold_case(name), name); !fresh) {
      check.fail(path / name, fmt::format("differs from {} only in case", quote(twin->second)));
    }
    if (!check.time_of_day(start, path / name)) {
      continue;
    }
    if (const auto [twin, fresh] = by_start.try_emplace(*parse_time_of_day(start), name); !fresh) {
      check.fail(path / name, fmt::format("begins at the same time as {}", quote(twin->second)));
    }
  }
}

}  // namespace

void check_clock(Checker& check, const ClockOptions& clock, const FieldPath& path) {
  if (check.positive(clock.day_seconds, limits::delay_seconds, path / "day_seconds")) {
    check_speed(check, clock.speed, clock.day_seconds, path / "speed");
  }
  check.whole(clock.start_day, 1, large_quantity, path / "start_day");
  check.time_of_day(clock.start_time, path / "start_time");
  check_weekday_names(check, clock.weekdays, path / "weekdays");
  check_phases(check, clock.phases, path / "phases");
}

void check_speed(Checker& check, double speed, double day_seconds, const FieldPath& path) {
  if (speed > day_seconds) {
    check.fail(path,
               fmt::format("must be at most day_seconds ({}), but is {}", day_seconds, speed));
  } else {
    check.between(speed, 0, day_seconds, path);
  }
}

}  // namespace populace
