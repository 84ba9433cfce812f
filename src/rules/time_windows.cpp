#include "src/rules/time_windows.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>

namespace populace {
namespace {

std::vector<DailyWindow> windows_of(const When& when, const Calendar& calendar) {
  if (when.times.empty()) {
    return {{.start = GameDuration::zero(), .length = game_day}};
  }
  std::vector<DailyWindow> windows;
  windows.reserve(when.times.size());
  for (const auto& text : when.times) {
    windows.push_back(calendar.find_window(text).value());
  }
  return windows;
}

/// The midnights, within the period, of the days on which a window may begin.
std::set<GameDuration> midnights_of(const When& when, const Calendar& calendar) {
  if (when.days.empty()) {
    return {GameDuration::zero()};
  }
  std::set<GameDuration> midnights;
  for (const auto& name : when.days) {
    midnights.insert(game_day * static_cast<std::int64_t>(calendar.find_weekday(name).value()));
  }
  return midnights;
}

}  // namespace

TimeWindows::TimeWindows(const When& when, const Calendar& calendar) {
  if (when.times.empty() && when.days.empty()) {
    return;
  }
  if (!when.days.empty()) {
    period_ = game_day * static_cast<std::int64_t>(calendar.days_in_week());
  }

  // Sweep over the period, counting the windows that cover each offset.
  std::map<GameDuration, std::int64_t> changes;
  std::int64_t covering = 0;
  const auto windows = windows_of(when, calendar);
  for (const auto midnight : midnights_of(when, calendar)) {
    for (const auto& window : windows) {
      const auto end = midnight + window.start + window.length;
      ++changes[midnight + window.start];
      --changes[end % period_];
      covering += end / period_;
    }
  }
  open_at_period_end_ = covering > 0;
  for (const auto& [offset, change] : changes) {
    if ((covering > 0) != (covering + change > 0)) {
      edges_.push_back(offset);
    }
    covering += change;
  }
}

bool TimeWindows::is_open(GameTime time) const {
  return open_at_period_end_ == (edges_passed(time) % 2 == 0);
}

std::optional<GameTime> TimeWindows::next_opening(GameTime time) const {
  return edge_after(time, is_open(time));
}

std::optional<GameTime> TimeWindows::next_closing(GameTime time) const {
  return edge_after(time, !is_open(time));
}

std::size_t TimeWindows::edges_passed(GameTime time) const {
  return std::ranges::upper_bound(edges_, time.time_since_epoch() % period_) - edges_.begin();
}

std::optional<GameTime> TimeWindows::edge_after(GameTime time, bool skip_one) const {
  if (always_open()) {
    return std::nullopt;
  }
  const auto index = edges_passed(time) + (skip_one ? 1 : 0);
  const auto period_start = time - time.time_since_epoch() % period_;
  return index < edges_.size() ? period_start + edges_[index]
                               : period_start + period_ + edges_[index - edges_.size()];
}

}  // namespace populace
