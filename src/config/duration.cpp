#include "src/config/duration.hpp"

#include <algorithm>
#include <array>
#include <fmt/core.h>
#include <populace/limits.hpp>

#include "messages/number_text.hpp"
#include "messages/text.hpp"

namespace populace {
namespace {

struct TimeUnit {
  std::string_view suffix;
  double seconds = 1;
};

constexpr std::array<TimeUnit, 5> time_units{
    {{"", 1}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86'400}}};

Expected<Duration> bounded_duration(double seconds, std::string_view as_given) {
  if (seconds >= 0 && seconds <= limits::delay_seconds) {
    return to_delay(seconds);
  }
  return failure(ErrorCode::invalid_argument,
                 fmt::format("must be from 0 to 10 years ({} seconds), but is {}",
                             limits::delay_seconds, as_given));
}

}  // namespace

Expected<Duration> checked_duration(double seconds) {
  return bounded_duration(seconds, fmt::format("{}", seconds));
}

Expected<Duration> parse_duration(std::string_view text) {
  auto suffix = text;
  const auto amount = take_leading_number<double>(suffix);
  const auto* unit = std::ranges::find(time_units, suffix, &TimeUnit::suffix);
  if (!amount || unit == time_units.end()) {
    return failure(ErrorCode::invalid_argument,
                   fmt::format("must be seconds, or a number with s, m, h or d (as in 90m), but "
                               "is {}",
                               quote(text)));
  }
  return bounded_duration(*amount * unit->seconds, quote(text));
}

}  // namespace populace
