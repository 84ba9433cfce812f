#pragma once

#include <bitset>
#include <cctz/civil_time.h>
#include <cstddef>
#include <optional>
#include <populace/definitions.hpp>
#include <vector>

#include "src/rules/schedules/date_text.hpp"

namespace populace {

/// The real days that a schedule's `dates` and `days` both allow.
class DaySet {
 public:
  /// The definition has passed validation.
  explicit DaySet(const ScheduleDefinition& schedule);

  [[nodiscard]] bool contains(cctz::civil_day day) const;
  /// `day` itself, or the next one in the set.
  [[nodiscard]] std::optional<cctz::civil_day> first_from(cctz::civil_day day) const;

  /// Whether some dates of every year are in it, and others are not.
  [[nodiscard]] bool varies_in_a_year() const { return yearly_.any() && !yearly_.all(); }
  /// Those that have a year: in order, and none touches the next.
  [[nodiscard]] const std::vector<DateRange>& dated_ranges() const { return dated_; }

 private:
  static constexpr std::size_t bits_per_month = 31;
  using YearlyDates = std::bitset<12 * bits_per_month>;

  static std::size_t bit_of(cctz::civil_day day);
  void add_yearly(const DateRange& range);
  [[nodiscard]] bool allows_weekday_of(cctz::civil_day day) const;
  [[nodiscard]] std::optional<cctz::civil_day> first_yearly_from(cctz::civil_day day) const;
  [[nodiscard]] std::optional<cctz::civil_day> first_dated_from(cctz::civil_day day) const;

  std::bitset<7> weekdays_;
  YearlyDates yearly_;
  std::vector<DateRange> dated_;
};

}  // namespace populace
