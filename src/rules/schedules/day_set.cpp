#include "src/rules/schedules/day_set.hpp"

#include <algorithm>

namespace populace {

DaySet::DaySet(const ScheduleDefinition& schedule) {
  for (const auto& name : schedule.days) {
    weekdays_.set(static_cast<std::size_t>(parse_real_weekday(name).value()));
  }
  if (schedule.days.empty()) {
    weekdays_.set();
  }
  if (schedule.dates.empty()) {
    yearly_.set();
  }

  std::vector<DateRange> dated;
  for (const auto& text : schedule.dates) {
    if (const auto range = parse_date_range(text).value(); range.yearly) {
      add_yearly(range);
    } else {
      dated.push_back(range);
    }
  }
  std::ranges::sort(dated, {}, &DateRange::first);
  for (const auto& range : dated) {
    if (!dated_.empty() && range.first <= dated_.back().last + 1) {
      dated_.back().last = std::max(dated_.back().last, range.last);
    } else {
      dated_.push_back(range);
    }
  }
}

bool DaySet::contains(cctz::civil_day day) const {
  const auto range = std::ranges::lower_bound(dated_, day, {}, &DateRange::last);
  return allows_weekday_of(day) &&
         (yearly_[bit_of(day)] || (range != dated_.end() && range->first <= day));
}

std::optional<cctz::civil_day> DaySet::first_from(cctz::civil_day day) const {
  if (contains(day)) {
    return day;
  }
  const auto yearly = first_yearly_from(day);
  const auto dated = first_dated_from(day);
  if (yearly && dated) {
    return std::min(*yearly, *dated);
  }
  return yearly ? yearly : dated;
}

std::size_t DaySet::bit_of(cctz::civil_day day) {
  return (day.month() - 1) * bits_per_month + day.day() - 1;
}

void DaySet::add_yearly(const DateRange& range) {
  const auto from_first = ~YearlyDates{} << bit_of(range.first);
  const auto up_to_last = ~(~YearlyDates{} << (bit_of(range.last) + 1));
  yearly_ |= range.first <= range.last ? from_first & up_to_last : from_first | up_to_last;
}

bool DaySet::allows_weekday_of(cctz::civil_day day) const {
  return weekdays_[static_cast<std::size_t>(cctz::get_weekday(day))];
}

std::optional<cctz::civil_day> DaySet::first_yearly_from(cctz::civil_day day) const {
  if (yearly_.none()) {
    return std::nullopt;
  }
  // This ends, since every date falls on every weekday within 40 years.
  for (auto bit = bit_of(day);; ++bit) {
    const auto in_year = bit % yearly_.size();
    if (!yearly_[in_year]) {
      continue;
    }
    const cctz::civil_day date{day.year() + static_cast<cctz::year_t>(bit / yearly_.size()),
                               static_cast<cctz::diff_t>(in_year / bits_per_month + 1),
                               static_cast<cctz::diff_t>(in_year % bits_per_month + 1)};
    // cctz carries a day that the month lacks into the next month.
    if (bit_of(date) == in_year && allows_weekday_of(date)) {
      return date;
    }
  }
}

std::optional<cctz::civil_day> DaySet::first_dated_from(cctz::civil_day day) const {
  for (auto range = std::ranges::lower_bound(dated_, day, {}, &DateRange::last);
       range != dated_.end(); ++range) {
    for (auto date = std::max(day, range->first); date <= range->last; ++date) {
      if (allows_weekday_of(date)) {
        return date;
      }
    }
  }
  return std::nullopt;
}

}  // namespace populace
