#pragma once

#include <cstddef>
#include <optional>
#include <populace/conditions.hpp>
#include <vector>

#include "src/rules/calendar.hpp"
#include "src/rules/game_time.hpp"

namespace populace {

/// The game times that `when.times` and `when.days` allow. Windows that touch are one window.
class TimeWindows {
 public:
  /// Always open.
  TimeWindows() = default;
  /// Every name in `when` must be one that the calendar knows.
  TimeWindows(const When& when, const Calendar& calendar);

  [[nodiscard]] bool always_open() const { return edges_.empty(); }
  [[nodiscard]] bool is_open(GameTime time) const;

  /// Strictly after `time`. Nothing if there is no closing.
  [[nodiscard]] std::optional<GameTime> next_opening(GameTime time) const;
  [[nodiscard]] std::optional<GameTime> next_closing(GameTime time) const;

  bool operator==(const TimeWindows&) const = default;

 private:
  [[nodiscard]] std::size_t edges_passed(GameTime time) const;
  [[nodiscard]] std::optional<GameTime> edge_after(GameTime time, bool skip_one) const;

  GameDuration period_ = game_day;   ///< a week if weekdays matter
  std::vector<GameDuration> edges_;  ///< sorted offsets in the period, opening and closing in turn
  bool open_at_period_end_ = true;
};

}  // namespace populace
