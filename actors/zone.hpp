#pragma once

#include "actors/protocol/zones.hpp"

namespace populace {

/// One zone or instance. It starts the actors of its spawners and sets, routes to each only what
/// concerns it, gathers their steps into batches, and restarts one that fails from its rows.
///
/// Takes `ToZone` from the registry, `Step` from its owners, `Wake` from the ticker and `Loaded`
/// from the committer.
///
/// Sends `ToOwner` to its owners, `Batch` and `Load` to the committer, and `WakeAt` to the ticker.
caf::actor spawn_zone(caf::actor_system& system, EnvironmentPtr environment, ZoneStart start);

}  // namespace populace
