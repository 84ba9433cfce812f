#include "src/import/azerothcore/events.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <limits>
#include <populace/limits.hpp>
#include <set>

#include "messages/text.hpp"
#include "src/import/json_field.hpp"
#include "src/rules/schedules/date_text.hpp"

namespace populace::azerothcore {
namespace {

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_holiday_key(std::string_view key) {
  const auto slash = key.find('/');
  return is_digits(key.substr(0, slash)) &&
         (slash == std::string_view::npos || is_digits(key.substr(slash + 1)));
}

std::string read_dates(const JsonField& field) {
  auto text = field.text();
  const auto range = parse_date_range(text);
  if (!range || (!range->yearly && range->last < range->first)) {
    field.refuse(R"(a date as "MM-DD" or "YYYY-MM-DD", or two in one form as "FROM..TO")");
  }
  return text;
}

/// By the clocks. Infinite unless both are times.
double seconds_between(const std::string& first, const std::optional<std::string>& last) {
  const auto from = parse_date_and_time(first);
  const auto to = parse_date_and_time(last.value_or(""));
  return from && to ? static_cast<double>(*to - *from) * 60
                    : std::numeric_limits<double>::infinity();
}

class ScheduleMaker {
 public:
  ScheduleMaker(const Holidays& holidays, SourceErrors& errors, ImportReport& notes)
      : holidays_{&holidays}, errors_{&errors}, notes_{&notes} {}

  std::optional<ScheduleDefinition> make(std::int64_t number, const EventRow& event) {
    if (event.is_world_event || (event.holiday == 0 && !event.start)) {
      note("events with no schedule, whose flags the game sets", event);
      return std::nullopt;
    }
    return event.holiday == 0 ? by_period(number, event) : by_holiday(number, event);
  }

  void note_unused_holidays() const {
    for (const auto& [key, holiday] : *holidays_) {
      if (!used_.contains(key)) {
        notes_->count("warning: holidays that no event takes", holiday.where);
      }
    }
  }

 private:
  void note(std::string_view what, const EventRow& event) {
    notes_->count(what, event.origin.text());
  }

  std::optional<ScheduleDefinition> by_holiday(std::int64_t number, const EventRow& event) {
    auto holiday = holidays_->find(fmt::format("{}/{}", event.holiday, event.holiday_stage));
    if (holiday == holidays_->end()) {
      holiday = holidays_->find(std::to_string(event.holiday));
    }
    if (holiday == holidays_->end()) {
      note(fmt::format("warning: no --holidays for holiday {}, so {} has no schedule: {}",
                       event.holiday, event_flag(number), quote(event.description)),
           event);
      return std::nullopt;
    }
    if (!used_.insert(holiday->first).second) {
      note(R"(events given the same dates as another of their holiday; see "HOLIDAY/STAGE")",
           event);
    }
    if (holiday->second.dates.empty()) {
      return std::nullopt;
    }
    return ScheduleDefinition{.flag = event_flag(number), .dates = holiday->second.dates};
  }

  std::optional<ScheduleDefinition> by_period(std::int64_t number, const EventRow& event) {
    ScheduleDefinition schedule{.flag = event_flag(number),
                                .first = to_minute(event.start, "start_time", event),
                                .last = to_minute(event.end, "end_time", event)};
    if (event.length_minutes == 0 || (schedule.last && schedule.last <= schedule.first)) {
      note("events with no schedule, as they have no length or end before they begin", event);
      return std::nullopt;
    }
    const auto length = static_cast<double>(event.length_minutes) * 60;
    const auto period = static_cast<double>(event.period_minutes) * 60;
    const auto span = seconds_between(*schedule.first, schedule.last);
    const bool repeats = period > 0 && period < span;
    schedule.lasts_seconds = std::min(length, limits::delay_seconds);
    if (repeats && period <= std::max(length, limits::delay_seconds)) {
      schedule.every_seconds = std::min(period, limits::delay_seconds);
      return schedule;
    }
    if (repeats || std::min(length, span) > limits::delay_seconds) {
      note("events of over 10 years cut to one window of at most that", event);
    }
    if (*schedule.lasts_seconds <= span) {
      schedule.last.reset();
    }
    return schedule;
  }

  std::optional<std::string> to_minute(const std::optional<std::string>& time,
                                       std::string_view column, const EventRow& event) {
    if (!time) {
      return std::nullopt;
    }
    auto minute = time->substr(0, std::string_view{"YYYY-MM-DD HH:MM"}.size());
    const auto seconds = std::string_view{*time}.substr(minute.size());
    if (!parse_date_and_time(minute) ||
        seconds.find_first_not_of(":.0123456789") != std::string_view::npos) {
      errors_->add(event.origin.text(),
                   fmt::format(R"(game_event.{} must be like "2027-12-31 23:00:00", but is {})",
                               column, quote(*time)));
    } else if (seconds.find_first_not_of(":.0") != std::string_view::npos) {
      note("times of events cut to the minute", event);
    }
    return minute;
  }

  const Holidays* holidays_;
  SourceErrors* errors_;
  ImportReport* notes_;
  std::set<std::string> used_;
};

}  // namespace

Holidays read_holidays(const std::filesystem::path& file, SourceErrors& errors) {
  JsonSource source{file, errors};
  const auto* root = source.object(R"(an object, as in {"341": ["06-21..07-05"]})");
  Holidays holidays;
  if (root == nullptr) {
    return holidays;
  }
  for (const auto& [key, field] : JsonField{source, *root}.members()) {
    if (!is_holiday_key(key)) {
      field.fail(R"(must be a holiday's number, as "341", or that and a stage, as "372/2")");
      continue;
    }
    auto& holiday = holidays[key] = {.where = field.where()};
    for (const auto& dates : field.is_list() ? field.list() : std::vector{field}) {
      holiday.dates.push_back(read_dates(dates));
    }
  }
  return holidays;
}

std::string event_flag(std::int64_t event) { return fmt::format("event-{}", event); }

std::vector<ScheduleDefinition> schedules_of(const Database& database, const Holidays& holidays,
                                             SourceErrors& errors, ImportReport& notes) {
  ScheduleMaker maker{holidays, errors, notes};
  std::vector<ScheduleDefinition> schedules;
  for (const auto& [number, event] : database.events) {
    if (auto schedule = maker.make(number, event)) {
      schedules.push_back(std::move(*schedule));
    }
  }
  maker.note_unused_holidays();
  return schedules;
}

}  // namespace populace::azerothcore
