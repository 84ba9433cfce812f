#include "src/rules/game_clock.hpp"

#include <algorithm>
#include <cstdint>

namespace populace {
namespace {

constexpr Duration longest_clock_wait = std::chrono::years{1000};

/// Game time per unit of real time. A speed such as 0.3 has no exact double, so the rate is raised
/// by just over its rounding errors: a product that should be whole is never cut to the one below.
double game_rate(const GameClock& clock) {
  constexpr double rounding_margin = 1 + 0x1p-50;
  return clock.speed / clock.day_seconds * to_seconds(game_day) * rounding_margin;
}

}  // namespace

GameTime GameClock::at(Time now) const {
  const auto elapsed = std::max(now - real_anchor, Duration::zero());
  const auto passed = std::min(static_cast<double>(elapsed.count()) * game_rate(*this),
                               static_cast<double>(end_of_game_time.time_since_epoch().count()));
  return std::min(game_anchor + GameDuration{static_cast<std::int64_t>(passed)}, end_of_game_time);
}

std::optional<Time> GameClock::when(GameTime time) const {
  if (time <= game_anchor) {
    return real_anchor;
  }
  if (at(real_anchor + longest_clock_wait) < time) {
    return std::nullopt;
  }
  // The quotient is right to within a millisecond or two, so start just short of it.
  const auto wait = static_cast<double>((time - game_anchor).count()) / game_rate(*this);
  auto first = real_anchor + Duration{static_cast<std::int64_t>(wait) - 1};
  while (at(first) < time) {
    first += Duration{1};
  }
  return first;
}

GameClock GameClock::with_speed(Time now, double new_speed) const {
  if (new_speed == speed) {
    return *this;  // a new anchor would drop the fraction of a game millisecond
  }
  return {.real_anchor = std::max(now, real_anchor),
          .game_anchor = at(now),
          .speed = new_speed,
          .day_seconds = day_seconds};
}

GameClock GameClock::jumped_to(Time now, GameTime time) const {
  if (time <= at(now)) {
    return *this;
  }
  return {.real_anchor = std::max(now, real_anchor),
          .game_anchor = std::min(time, end_of_game_time),
          .speed = speed,
          .day_seconds = day_seconds};
}

}  // namespace populace
