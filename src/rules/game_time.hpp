#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace populace {

struct GameEpoch {};

using GameDuration = std::chrono::milliseconds;

/// Whole game milliseconds since day 1, 00:00.
using GameTime = std::chrono::time_point<GameEpoch, GameDuration>;

inline constexpr GameDuration game_day = std::chrono::days{1};

/// Game time stops here, over 100 million game years in, so that sums of times cannot overflow.
inline constexpr GameTime end_of_game_time{game_day * 40'000'000'000};

/// A stretch of time that comes round each day. It may run past midnight.
struct DailyWindow {
  GameDuration start{};   ///< since midnight
  GameDuration length{};  ///< above 0, and at most a day

  /// The window from `start` to the next `end`; a whole day if they are equal.
  static DailyWindow between(GameDuration start, GameDuration end);

  bool operator==(const DailyWindow&) const = default;
};

/// Reads "00:00" to "23:59" as the time since midnight. The hour may have one digit.
std::optional<GameDuration> parse_time_of_day(std::string_view text);

/// Reads "HH:MM-HH:MM". The end may be "24:00", and "06:00-06:00" lasts a whole day.
std::optional<DailyWindow> parse_window(std::string_view text);

/// Rounds to the nearest millisecond; a wait above 0 lasts at least one.
GameDuration from_game_hours(double hours);

}  // namespace populace
