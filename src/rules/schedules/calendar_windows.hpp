#pragma once

#include <populace/definitions.hpp>

#include "src/rules/schedules/day_set.hpp"
#include "src/rules/schedules/window_source.hpp"

namespace populace {

/// The windows of `dates`, `days` and `times`. They are found on the zone's clocks, and then turned
/// into instants.
class CalendarWindows final : public WindowSource {
 public:
  /// The definition has passed validation.
  CalendarWindows(const ScheduleDefinition& schedule, cctz::time_zone zone);

  [[nodiscard]] std::optional<RealWindow> window_after(Time time) const override;
  [[nodiscard]] std::vector<Time> breakpoints() const override;
  [[nodiscard]] std::optional<Repetition> repetition() const override;

 private:
  /// In minutes since the midnight of the day on which it begins.
  struct Hours {
    cctz::diff_t start = 0;
    cctz::diff_t end = 0;
  };

  struct CivilWindow {
    cctz::civil_minute start{};
    cctz::civil_minute end{};
  };

  [[nodiscard]] Time instant_of(cctz::civil_minute minute) const;
  [[nodiscard]] cctz::civil_minute clocks_at(Time time) const;
  [[nodiscard]] std::optional<CivilWindow> civil_window_after(cctz::civil_minute minute) const;
  [[nodiscard]] std::optional<RealWindow> in_place_of_skipped(CivilWindow skipped) const;

  cctz::time_zone zone_;
  DaySet days_;
  std::vector<Hours> hours_;  ///< in order, and none touches the next
};

}  // namespace populace
