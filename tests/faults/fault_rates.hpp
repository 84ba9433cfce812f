#pragma once

#include <chrono>
#include <populace/time.hpp>

#include "tests/faults/dice.hpp"

namespace populace::test {

inline constexpr Duration longest_step = std::chrono::milliseconds{500};
inline constexpr Duration longest_link_delay = std::chrono::seconds{4};

/// How likely each fault is. As it is constructed, there are none.
struct FaultRates {
  // For each message.
  double loss = 0;
  double repeat = 0;
  double delay = 0;
  // For each spawn.
  double decline = 0;
  // For each commit.
  double outage = 0;
  double false_failure = 0;
  double crash_after_commit = 0;
  // For each turn of an actor.
  double crash = 0;
  double actor_failure = 0;
  // For each step in time.
  double world_restart = 0;

  /// Each round leaves some faults out, or the frequent ones would hide the rare.
  static FaultRates draw(Dice& dice) {
    const auto maybe = [&](double odds) { return dice.chance(0.7) ? odds : 0; };
    return {.loss = maybe(0.15),
            .repeat = maybe(0.2),
            .delay = maybe(0.3),
            .decline = maybe(0.1),
            .outage = maybe(0.005),
            .false_failure = maybe(0.01),
            .crash_after_commit = maybe(0.005),
            .crash = maybe(0.002),
            .actor_failure = maybe(0.004),
            .world_restart = maybe(0.01)};
  }
};

/// What all parts of one simulation share.
struct FaultContext {
  Dice dice;
  FaultRates rates{};
  Time now{std::chrono::hours{1}};
};

}  // namespace populace::test
