#pragma once

#include "actors/protocol/owners.hpp"

namespace populace {

/// One spawner in one zone or instance. It holds its slots, their timers and its placement retries.
///
/// Takes a `ToOwner` with
/// - `Wake`: the time that its last step asked for has come;
/// - `Notices`: confirmations, declines, removals and updates of its entities;
/// - `Allowance`: its turn under the zone's `spawn_budget`;
/// - `Inventory`, `Detach`: a world has attached, or is gone;
/// - `Redefine`, `Reset`, `Release`, `End`, `Inquire`: commands;
/// - `WatchedFlags`, `Neighbourhood`, `PlayerChanges`, `GameClock`: its surroundings have changed.
///
/// Sends its zone one `Step` for each.
caf::actor spawn_spawner(caf::actor_system& system, EnvironmentPtr environment, OwnerStart start);

}  // namespace populace
