#pragma once

#include "actors/protocol/timers.hpp"

namespace populace {

/// Holds one wake-up for each actor that asks. It alone uses CAF's timers, and on virtual time it
/// uses none, so the same actors run on either.
///
/// Takes `WakeAt`, `WakeWhenIdle` and `WakeWhenSettled`, and from whoever drives it `Tick` and
/// `Settled`. Sends `Wake` and `Settled`.
caf::actor spawn_ticker(caf::actor_system& system, EnvironmentPtr environment);

}  // namespace populace
