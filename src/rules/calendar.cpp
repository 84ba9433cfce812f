#include "src/rules/calendar.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <cassert>
#include <fmt/core.h>
#include <locale>

namespace populace {
namespace {

constexpr std::int64_t last_game_day = end_of_game_time.time_since_epoch() / game_day;

GameDuration time_of_day(GameTime time) { return time.time_since_epoch() % game_day; }

GameDuration time_of_day_or_midnight(std::string_view text) {
  return parse_time_of_day(text).value_or(GameDuration::zero());
}

std::string hours_and_minutes(GameTime time) {
  const std::chrono::hh_mm_ss parts{time_of_day(time)};
  return fmt::format("{:02}:{:02}", parts.hours().count(), parts.minutes().count());
}

}  // namespace

std::wstring fold_case(std::string_view name) {
  static const std::locale unicode{"C.UTF-8"};
  auto letters = boost::locale::conv::utf_to_utf<wchar_t>(name.begin(), name.end());
  std::use_facet<std::ctype<wchar_t>>(unicode).tolower(letters.data(),
                                                       letters.data() + letters.size());
  return letters;
}

Calendar::Calendar(const ClockOptions& options)
    : start_{game_day * (std::clamp<std::int64_t>(options.start_day, 1, last_game_day) - 1) +
             time_of_day_or_midnight(options.start_time)},
      weekdays_{options.weekdays} {
  for (const auto& [name, start] : options.phases) {
    phases_.push_back({.start = time_of_day_or_midnight(start), .name = name});
  }
  std::ranges::sort(phases_, {}, &Phase::start);
}

std::int64_t Calendar::day(GameTime time) { return time.time_since_epoch() / game_day + 1; }

GameTime Calendar::day_turn_after(GameTime time, std::int64_t nth) {
  return time - time_of_day(time) + game_day * std::min(nth, last_game_day);
}

GameTime Calendar::next_time_of_day(GameTime time, GameDuration since_midnight) {
  if (std::chrono::floor<std::chrono::minutes>(time_of_day(time)) == since_midnight) {
    return time;
  }
  return time + DailyWindow::between(time_of_day(time), since_midnight).length;
}

std::string_view Calendar::phase(GameTime time) const {
  return phases_.empty() ? std::string_view{} : phases_[phase_index(time)].name;
}

std::optional<GameTime> Calendar::next_phase_change(GameTime time) const {
  if (phases_.size() < 2) {
    return std::nullopt;
  }
  const auto& next = phases_[(phase_index(time) + 1) % phases_.size()];
  return time + DailyWindow::between(time_of_day(time), next.start).length;
}

ClockReading Calendar::reading(GameTime time, double speed) const {
  assert(!weekdays_.empty());
  const auto days_past = day(time) - 1;
  return {.day = day(time),
          .week = days_past / std::ssize(weekdays_) + 1,
          .weekday = weekdays_[days_past % std::ssize(weekdays_)],
          .time = hours_and_minutes(time),
          .phase = std::string{phase(time)},
          .speed = speed};
}

std::string Calendar::describe(GameTime time) const {
  const auto now = reading(time, 0);
  return fmt::format("{} {}", now.weekday, now.time);
}

std::optional<DailyWindow> Calendar::find_phase(std::string_view name) const {
  for (std::size_t index = 0; index < phases_.size(); ++index) {
    if (fold_case(phases_[index].name) == fold_case(name)) {
      return hours_of_phase(index);
    }
  }
  return std::nullopt;
}

std::optional<DailyWindow> Calendar::find_window(std::string_view text) const {
  const auto named = find_phase(text);
  return named ? named : parse_window(text);
}

std::optional<std::size_t> Calendar::find_weekday(std::string_view name) const {
  const auto wanted = fold_case(name);
  const auto is_named = [&](const std::string& weekday) { return fold_case(weekday) == wanted; };
  const auto is_abbreviated = [&](const std::string& weekday) {
    return fold_case(weekday).starts_with(wanted);
  };
  auto found = std::ranges::find_if(weekdays_, is_named);
  if (found == weekdays_.end() && wanted.size() == 3 &&
      std::ranges::count_if(weekdays_, is_abbreviated) == 1) {
    found = std::ranges::find_if(weekdays_, is_abbreviated);
  }
  if (found == weekdays_.end()) {
    return std::nullopt;
  }
  return found - weekdays_.begin();
}

std::size_t Calendar::phase_index(GameTime time) const {
  const auto next = std::ranges::upper_bound(phases_, time_of_day(time), {}, &Phase::start);
  // Before the day's first phase, yesterday's last one still holds.
  return (next == phases_.begin() ? phases_.end() : next) - phases_.begin() - 1;
}

DailyWindow Calendar::hours_of_phase(std::size_t index) const {
  return DailyWindow::between(phases_[index].start, phases_[(index + 1) % phases_.size()].start);
}

}  // namespace populace
