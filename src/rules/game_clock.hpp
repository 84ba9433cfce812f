#pragma once

#include <boost/describe/class.hpp>
#include <optional>
#include <populace/time.hpp>

#include "src/rules/game_time.hpp"

namespace populace {

/// Converts between real time and game time. It changes only with a jump or a new speed, so a copy
/// lets its holder tell the time without asking anyone.
struct GameClock {
  Time real_anchor{};
  GameTime game_anchor{};  ///< the game time at `real_anchor`
  double speed = 1;
  double day_seconds = 1440;

  /// Never runs back: before the anchor it reads `game_anchor`.
  [[nodiscard]] GameTime at(Time now) const;

  /// The first real millisecond, from the anchor on, at which `at` reaches `time`. Nothing if the
  /// clock is paused short of it, or would need more than a thousand years.
  [[nodiscard]] std::optional<Time> when(GameTime time) const;

  [[nodiscard]] GameClock with_speed(Time now, double new_speed) const;

  /// A `time` in the past leaves the clock as it is.
  [[nodiscard]] GameClock jumped_to(Time now, GameTime time) const;

  bool operator==(const GameClock&) const = default;
};
BOOST_DESCRIBE_STRUCT(GameClock, (), (real_anchor, game_anchor, speed, day_seconds))

}  // namespace populace
