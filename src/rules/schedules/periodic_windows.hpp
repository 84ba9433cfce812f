#pragma once

#include <populace/definitions.hpp>

#include "src/rules/schedules/window_source.hpp"

namespace populace {

/// The windows of `first`, `lasts_seconds`, `every_seconds` and `last`.
class PeriodicWindows final : public WindowSource {
 public:
  /// The definition has passed validation, and has a `first`.
  PeriodicWindows(const ScheduleDefinition& schedule, cctz::time_zone zone);

  [[nodiscard]] std::optional<RealWindow> window_after(Time time) const override;
  [[nodiscard]] std::vector<Time> breakpoints() const override { return {first_, last_}; }
  [[nodiscard]] std::optional<Repetition> repetition() const override;

 private:
  Time first_;
  Time last_;
  Duration length_;
  std::optional<Duration> period_;  ///< without one, a single window runs from `first_` to `last_`
};

}  // namespace populace
