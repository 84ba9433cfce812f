#pragma once

#include "actors/protocol/owners.hpp"

namespace populace {

/// One paced set. It holds its pacing timer and its placement retries, and ends when it has
/// cleared.
///
/// Takes a `ToOwner` with
/// - `Wake`: the time that its last step asked for has come;
/// - `Notices`: confirmations, declines, removals and updates of its entities;
/// - `Allowance`: its turn under the zone's `spawn_budget`;
/// - `Inventory`, `Detach`: a world has attached, or is gone;
/// - `Release`, and `End` to cancel it.
///
/// Sends its zone one `Step` for each.
caf::actor spawn_spawn_set(caf::actor_system& system, EnvironmentPtr environment, OwnerStart start);

}  // namespace populace
