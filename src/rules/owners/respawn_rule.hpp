#pragma once

#include <optional>
#include <populace/definitions.hpp>
#include <populace/time.hpp>

#include "src/placement/random.hpp"
#include "src/rules/game_clock.hpp"
#include "src/rules/owners/slot.hpp"

namespace populace {

/// What an empty slot waits for. It may spawn once all of it is over.
struct Wait {
  std::optional<Time> due{};
  std::optional<GameTime> game_due{};
  Hold hold = Hold::none;

  bool operator==(const Wait&) const = default;
};

/// A spawner's `respawn`, `respawn_seconds` and jitter.
class RespawnRule {
 public:
  RespawnRule(const SpawnerDefinition& definition, double default_seconds)
      : definition_{definition}, default_seconds_{default_seconds} {}

  /// `respawn_seconds` or the default, without jitter.
  [[nodiscard]] Duration delay() const;

  [[nodiscard]] Wait after_removal(bool defeated, Time when, const GameClock& clock,
                                   Random& random) const;

 private:
  const SpawnerDefinition& definition_;
  double default_seconds_;
};

}  // namespace populace
