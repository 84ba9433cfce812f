#pragma once

#include <memory>
#include <optional>
#include <populace/definitions.hpp>
#include <populace/time.hpp>
#include <string>
#include <vector>

namespace populace {

/// When the real calendar has one flag set: while any of its schedules is in a window.
class FlagSchedule {
 public:
  /// The definitions have passed validation. `time_zone` is for those that have none of their own.
  /// Throws `std::runtime_error` if the system has lost a zone since then.
  FlagSchedule(const std::vector<ScheduleDefinition>& definitions, const std::string& time_zone);

  [[nodiscard]] bool is_set_at(Time time) const;
  /// Strictly after `time`. Nothing if it never changes again.
  [[nodiscard]] std::optional<Time> next_change(Time time) const;

 private:
  struct Windows;
  std::shared_ptr<const Windows> windows_;
};

/// As in "2027-01-04T00:00:00Z".
std::string to_rfc3339(Time time);

}  // namespace populace
