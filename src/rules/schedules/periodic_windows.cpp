#include "src/rules/schedules/periodic_windows.hpp"

#include <algorithm>

#include "src/rules/schedules/date_text.hpp"

namespace populace {

PeriodicWindows::PeriodicWindows(const ScheduleDefinition& schedule, cctz::time_zone zone)
    : first_{cctz::convert(parse_date_and_time(*schedule.first).value(), zone)},
      last_{schedule.last ? Time{cctz::convert(parse_date_and_time(*schedule.last).value(), zone)}
                          : Time::max()},
      length_{to_delay(*schedule.lasts_seconds)} {
  if (!schedule.every_seconds) {
    last_ = std::min(last_, first_ + length_);
  } else if (const auto period = to_delay(*schedule.every_seconds); period > length_) {
    period_ = period;
  }
}

std::optional<RealWindow> PeriodicWindows::window_after(Time time) const {
  RealWindow window{.start = first_, .end = last_};
  if (period_) {
    if (const auto first_end = first_ + length_; time >= first_end) {
      window.start += *period_ * ((time - first_end) / *period_ + 1);
    }
    window.end = std::min(last_, window.start + length_);
  }
  return window.end > std::max(time, window.start) ? std::optional{window} : std::nullopt;
}

std::optional<Repetition> PeriodicWindows::repetition() const {
  if (!period_) {
    return std::nullopt;
  }
  return Repetition{.period = *period_, .zone = cctz::utc_time_zone()};
}

}  // namespace populace
