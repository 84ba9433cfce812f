#pragma once

// Real dates and weekdays, as schedules write them.

#include <cctz/civil_time.h>
#include <optional>
#include <string_view>

namespace populace {

/// Both ends are included.
struct DateRange {
  cctz::civil_day first{};
  cctz::civil_day last{};  ///< may be before `first`
  bool yearly = false;     ///< then only months and days count
};

/// Reads "MM-DD" or "YYYY-MM-DD", alone or as "FROM..TO" with both ends in one form.
std::optional<DateRange> parse_date_range(std::string_view text);

/// Reads "YYYY-MM-DD HH:MM".
std::optional<cctz::civil_minute> parse_date_and_time(std::string_view text);

/// Reads a weekday as `when.days` does under the default clock.
std::optional<cctz::weekday> parse_real_weekday(std::string_view text);

}  // namespace populace
