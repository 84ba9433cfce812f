#pragma once

#include "actors/protocol/home.hpp"

namespace populace {

struct ClockStart {
  caf::actor registry{};
  caf::actor ticker{};
  ClockRow row{};
  /// Sends a step every `flush_seconds`, so that the store knows when the service went down.
  bool heartbeat = false;
};

/// The game clock. It announces day turns and phases, and wakes for nothing else: spawners tell
/// the time from their own copy. Game time that passed before it started counts as one jump.
///
/// Takes `ToClock` from the registry and `Wake` from the ticker.
///
/// Sends the registry a `ClockStep` at its start and for each, and `WakeAt` to the ticker.
caf::actor spawn_clock(caf::actor_system& system, EnvironmentPtr environment, ClockStart start);

}  // namespace populace
