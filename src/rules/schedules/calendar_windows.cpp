#include "src/rules/schedules/calendar_windows.hpp"

#include <algorithm>
#include <chrono>

#include "src/rules/game_time.hpp"

namespace populace {
namespace {

constexpr cctz::diff_t whole_minutes(Duration duration) {
  return duration / std::chrono::minutes{1};
}

}  // namespace

CalendarWindows::CalendarWindows(const ScheduleDefinition& schedule, cctz::time_zone zone)
    : zone_{zone}, days_{schedule} {
  std::vector<Hours> given;
  for (const auto& text : schedule.times) {
    const auto [start, length] = parse_window(text).value();
    given.push_back({.start = whole_minutes(start), .end = whole_minutes(start + length)});
  }
  if (given.empty()) {
    given.push_back({.start = 0, .end = whole_minutes(std::chrono::days{1})});
  }
  std::ranges::sort(given, {}, &Hours::start);
  for (const auto& hours : given) {
    if (!hours_.empty() && hours.start <= hours_.back().end) {
      hours_.back().end = std::max(hours_.back().end, hours.end);
    } else {
      hours_.push_back(hours);
    }
  }
}

std::optional<RealWindow> CalendarWindows::window_after(Time time) const {
  // A window that the clocks skipped may still run, so read them as if they had not gone forward.
  constexpr std::chrono::days longest_jump{1};
  const auto from =
      std::min(clocks_at(time), clocks_at(time - longest_jump) + whole_minutes(longest_jump));
  for (auto civil = civil_window_after(from); civil; civil = civil_window_after(civil->end)) {
    std::optional window{
        RealWindow{.start = instant_of(civil->start), .end = instant_of(civil->end)}};
    if (window->start == window->end) {
      window = in_place_of_skipped(*civil);
    }
    if (window && window->end > time) {
      return window;
    }
  }
  return std::nullopt;
}

std::vector<Time> CalendarWindows::breakpoints() const {
  std::vector<Time> instants;
  for (const auto& range : days_.dated_ranges()) {
    // The windows of one day reach into the next, so a pattern takes time to settle.
    for (const auto day : {range.first, range.first + 2, range.last + 1, range.last + 3}) {
      instants.push_back(instant_of(day));
    }
  }
  return instants;
}

std::optional<Repetition> CalendarWindows::repetition() const {
  // Of three weeks, at least one is whole and has no change of the clocks.
  constexpr Duration weekly = std::chrono::weeks{3};
  return Repetition{.period = days_.varies_in_a_year() ? Duration::max() : weekly, .zone = zone_};
}

/// The first at which the clocks show that minute or a later one.
Time CalendarWindows::instant_of(cctz::civil_minute minute) const {
  return cctz::convert(minute, zone_);
}

cctz::civil_minute CalendarWindows::clocks_at(Time time) const {
  return cctz::civil_minute{cctz::convert(time, zone_)};
}

std::optional<CalendarWindows::CivilWindow> CalendarWindows::civil_window_after(
    cctz::civil_minute minute) const {
  const auto on = [](cctz::civil_minute midnight, const Hours& hours) {
    return CivilWindow{.start = midnight + hours.start, .end = midnight + hours.end};
  };
  const cctz::civil_day today{minute};
  for (const auto day : {today - 1, today}) {
    const auto since_midnight = minute - cctz::civil_minute{day};
    const auto hours = std::ranges::upper_bound(hours_, since_midnight, {}, &Hours::end);
    if (hours != hours_.end() && days_.contains(day)) {
      return on(day, *hours);
    }
  }
  const auto day = days_.first_from(today + 1);
  return day ? std::optional{on(*day, hours_.front())} : std::nullopt;
}

/// It lasts its usual length from the change of the clocks. Nothing if it is only a part of a
/// window that the change does not leave empty.
std::optional<RealWindow> CalendarWindows::in_place_of_skipped(CivilWindow skipped) const {
  const auto change = instant_of(skipped.start);
  while (instant_of(skipped.start) == instant_of(skipped.end)) {
    const auto before = civil_window_after(skipped.start - 1);
    const auto after = civil_window_after(skipped.end);
    if (before && before->start < skipped.start) {
      skipped.start = before->start;
    } else if (after && after->start <= skipped.end) {
      skipped.end = after->end;
    } else {
      return RealWindow{.start = change,
                        .end = change + std::chrono::minutes{skipped.end - skipped.start}};
    }
  }
  return std::nullopt;
}

}  // namespace populace
