#pragma once

#include <populace/commands/operations.hpp>

#include "actors/registry/bosses.hpp"
#include "actors/registry/garrisons.hpp"
#include "actors/registry/owners.hpp"

namespace populace {

/// Brings what runs in line with a world file's lists, by name: all of it, or nothing.
Expected<WorldChanges> apply_world(ApplyWorld file, Owners& owners, Bosses& bosses,
                                   Garrisons& garrisons);

}  // namespace populace
