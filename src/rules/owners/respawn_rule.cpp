#include "src/rules/owners/respawn_rule.hpp"

#include "src/rules/calendar.hpp"

namespace populace {

Duration RespawnRule::delay() const {
  return to_delay(definition_.respawn_seconds > 0 ? definition_.respawn_seconds : default_seconds_);
}

Wait RespawnRule::after_removal(bool defeated, Time when, const GameClock& clock,
                                Random& random) const {
  if (!defeated || !definition_.respawn) {
    const double most = definition_.respawn_jitter_seconds;
    const auto jitter = most > 0 ? to_delay(random.between(0, most)) : Duration::zero();
    return {.due = when + delay() + jitter};
  }
  if (const auto* after = std::get_if<RespawnAfter>(&*definition_.respawn)) {
    const auto game_time = clock.at(when);
    return {.game_due = after->days ? Calendar::day_turn_after(game_time, *after->days)
                                    : game_time + from_game_hours(*after->game_hours)};
  }
  const bool never = std::get<RespawnAt>(*definition_.respawn) == RespawnAt::never;
  return {.hold = never ? Hold::spent : Hold::until_opening};
}

}  // namespace populace
