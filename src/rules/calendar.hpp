#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <populace/commands/living_world.hpp>
#include <populace/options.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "src/rules/game_time.hpp"

namespace populace {

/// A name in lower case, in any script. Bytes that are not UTF-8 are left out.
std::wstring fold_case(std::string_view name);

/// The names of game time: days, weeks and phases. It does not know what time it is.
class Calendar {
 public:
  /// A time that cannot be read counts as 00:00, so that validation can go on to look up names.
  explicit Calendar(const ClockOptions& options);

  /// The first day is 1.
  static std::int64_t day(GameTime time);
  /// The `nth` midnight strictly after `time`.
  static GameTime day_turn_after(GameTime time, std::int64_t nth = 1);
  /// The next such time of day, or `time` itself while the clock reads that minute.
  static GameTime next_time_of_day(GameTime time, GameDuration since_midnight);

  [[nodiscard]] GameTime start() const { return start_; }
  [[nodiscard]] std::size_t days_in_week() const { return weekdays_.size(); }

  /// Empty if the calendar has no phases.
  [[nodiscard]] std::string_view phase(GameTime time) const;
  /// Strictly after `time`; never with fewer than two phases.
  [[nodiscard]] std::optional<GameTime> next_phase_change(GameTime time) const;

  [[nodiscard]] ClockReading reading(GameTime time, double speed) const;
  /// As in "friday 22:00".
  [[nodiscard]] std::string describe(GameTime time) const;

  /// The hours of the phase of that name, in any letter case.
  [[nodiscard]] std::optional<DailyWindow> find_phase(std::string_view name) const;
  /// An entry of `when.times`: a phase or "HH:MM-HH:MM".
  [[nodiscard]] std::optional<DailyWindow> find_window(std::string_view text) const;
  /// The place in the week, from 0, of a name in any letter case, or of its first three letters
  /// if no other weekday shares them.
  [[nodiscard]] std::optional<std::size_t> find_weekday(std::string_view name) const;

 private:
  struct Phase {
    GameDuration start{};
    std::string name{};
  };

  [[nodiscard]] std::size_t phase_index(GameTime time) const;
  [[nodiscard]] DailyWindow hours_of_phase(std::size_t index) const;

  GameTime start_;
  std::vector<std::string> weekdays_;
  std::vector<Phase> phases_;  ///< by start
};

}  // namespace populace
