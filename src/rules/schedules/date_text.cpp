#include "src/rules/schedules/date_text.hpp"

#include <algorithm>
#include <cctz/time_zone.h>
#include <chrono>
#include <string>

#include "src/rules/calendar.hpp"

namespace populace {
namespace {

/// cctz alone would also take signs, spaces and short numbers.
bool has_date_form(std::string_view text, std::string_view form) {
  return std::ranges::equal(text, form, [](char given, char wanted) {
    return wanted == '-' ? given == '-' : given >= '0' && given <= '9';
  });
}

std::optional<cctz::civil_day> parse_full_date(std::string_view text) {
  cctz::time_point<cctz::seconds> midnight;
  if (!has_date_form(text, "YYYY-MM-DD") ||
      !cctz::parse("%E4Y-%m-%d", std::string{text}, cctz::utc_time_zone(), &midnight)) {
    return std::nullopt;
  }
  return cctz::civil_day{cctz::convert(midnight, cctz::utc_time_zone())};
}

}  // namespace

std::optional<DateRange> parse_date_range(std::string_view text) {
  constexpr std::string_view dots = "..";
  const auto split = text.find(dots);
  const auto from = text.substr(0, split);
  const auto to = split == std::string_view::npos ? from : text.substr(split + dots.size());
  const bool yearly = has_date_form(from, "MM-DD");
  const std::string leap_year = yearly ? "2000-" : "";
  const auto first = parse_full_date(leap_year + std::string{from});
  const auto last = parse_full_date(leap_year + std::string{to});
  if (!first || !last) {
    return std::nullopt;
  }
  return DateRange{.first = *first, .last = *last, .yearly = yearly};
}

std::optional<cctz::civil_minute> parse_date_and_time(std::string_view text) {
  const auto space = text.find(' ');
  if (space == std::string_view::npos) {
    return std::nullopt;
  }
  const auto day = parse_full_date(text.substr(0, space));
  const auto time = parse_time_of_day(text.substr(space + 1));
  if (!day || !time) {
    return std::nullopt;
  }
  return cctz::civil_minute{*day} + *time / std::chrono::minutes{1};
}

std::optional<cctz::weekday> parse_real_weekday(std::string_view text) {
  // The default clock's week begins on Monday, as cctz's does.
  static const Calendar calendar{ClockOptions{}};
  const auto index = calendar.find_weekday(text);
  return index ? std::optional{static_cast<cctz::weekday>(*index)} : std::nullopt;
}

}  // namespace populace
