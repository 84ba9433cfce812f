#include "src/rules/flag_schedule.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <numeric>
#include <queue>
#include <stdexcept>

#include "src/rules/schedules/calendar_windows.hpp"
#include "src/rules/schedules/periodic_windows.hpp"
#include "src/rules/schedules/time_zones.hpp"

namespace populace {
namespace {

using WindowSources = std::vector<std::unique_ptr<const WindowSource>>;

/// RFC 3339 can write no later year.
constexpr Time end_of_real_calendar = std::chrono::sys_days{std::chrono::year{10'000} / 1 / 1};

/// Every date falls on every weekday within this time.
constexpr Duration longest_cycle = std::chrono::years{41};

/// Whether periods leave a gap has no quick answer in general. A flag that stays set through this
/// many windows is taken to stay so.
constexpr int most_windows_searched = 200'000;

std::unique_ptr<const WindowSource> window_source_of(const ScheduleDefinition& schedule,
                                                     const std::string& default_zone) {
  const auto zone = find_time_zone(schedule.time_zone.value_or(default_zone));
  if (!zone) {
    throw std::runtime_error{zone.error()};
  }
  if (schedule.first) {
    return std::make_unique<PeriodicWindows>(schedule, *zone);
  }
  return std::make_unique<CalendarWindows>(schedule, *zone);
}

/// The time after which all of them repeat together, between two breakpoints.
Duration common_cycle(const WindowSources& sources) {
  Duration cycle{1};
  std::optional<cctz::time_zone> zone;
  for (const auto& source : sources) {
    if (const auto repetition = source->repetition()) {
      const auto factor =
          repetition->period.count() / std::gcd(repetition->period.count(), cycle.count());
      if (factor > longest_cycle / cycle || (zone && *zone != repetition->zone)) {
        return longest_cycle;
      }
      cycle *= factor;
      zone = repetition->zone;
    }
  }
  return cycle;
}

/// The next window of each source, with the one that starts first on top.
class WindowQueue {
 public:
  WindowQueue(const WindowSources& sources, Time time) {
    for (const auto& source : sources) {
      push_after(*source, time);
    }
  }

  [[nodiscard]] Time first_start() const {
    return queue_.empty() ? Time::max() : queue_.top().window.start;
  }

  /// Takes the first window, and returns its end or `time`, whichever is later.
  Time extend(Time time) {
    const auto [window, source] = queue_.top();
    queue_.pop();
    time = std::max(time, window.end);
    push_after(*source, time);
    return time;
  }

 private:
  struct Entry {
    RealWindow window{};
    const WindowSource* source = nullptr;

    bool operator<(const Entry& other) const { return window.start > other.window.start; }
  };

  void push_after(const WindowSource& source, Time time) {
    if (const auto window = source.window_after(time)) {
      queue_.push({.window = *window, .source = &source});
    }
  }

  std::priority_queue<Entry> queue_;
};

}  // namespace

struct FlagSchedule::Windows {
  WindowSources sources{};
  std::vector<Time> breakpoints{};  ///< sorted, from `Time::min()` to `Time::max()`
  Duration cycle{};

  /// The first instant from `time` on that is in no window, or else `Time::max()`.
  [[nodiscard]] Time first_gap(WindowQueue& queue, Time time) const {
    auto covered_until = time;
    for (int taken = 0; queue.first_start() <= covered_until; ++taken) {
      if (taken == most_windows_searched || covered_until >= end_of_real_calendar) {
        return Time::max();
      }
      covered_until = queue.extend(covered_until);
      // After a whole cycle without a gap, there is none before the pattern changes.
      const auto next = std::upper_bound(breakpoints.begin(), breakpoints.end() - 1, covered_until);
      if (std::max(time, *std::prev(next)) <= covered_until - cycle) {
        covered_until = *next;
      }
    }
    return covered_until;
  }
};

FlagSchedule::FlagSchedule(const std::vector<ScheduleDefinition>& definitions,
                           const std::string& time_zone) {
  auto windows = std::make_shared<Windows>();
  windows->breakpoints = {Time::min(), Time::max()};
  for (const auto& definition : definitions) {
    const auto& source = windows->sources.emplace_back(window_source_of(definition, time_zone));
    std::ranges::copy(source->breakpoints(), std::back_inserter(windows->breakpoints));
  }
  std::ranges::sort(windows->breakpoints);
  windows->cycle = common_cycle(windows->sources);
  windows_ = std::move(windows);
}

bool FlagSchedule::is_set_at(Time time) const {
  return std::ranges::any_of(windows_->sources, [&](const auto& source) {
    const auto window = source->window_after(time);
    return window && window->start <= time;
  });
}

std::optional<Time> FlagSchedule::next_change(Time time) const {
  WindowQueue queue{windows_->sources, time};
  const auto change =
      queue.first_start() > time ? queue.first_start() : windows_->first_gap(queue, time);
  return change < end_of_real_calendar ? std::optional{change} : std::nullopt;
}

std::string to_rfc3339(Time time) {
  return cctz::format("%E4Y-%m-%dT%H:%M:%E*SZ", time, cctz::utc_time_zone());
}

}  // namespace populace
