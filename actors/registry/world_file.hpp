#pragma once

#include <populace/commands/operations.hpp>

#include "actors/registry/home_state.hpp"

namespace populace {

/// Brings what runs in line with a world file's lists, by name: all of it, or nothing.
Expected<WorldChanges> apply_world(ApplyWorld file, HomeState& state);

}  // namespace populace
