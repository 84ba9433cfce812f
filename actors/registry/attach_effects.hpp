#pragma once

#include "actors/registry/home_state.hpp"

namespace populace {

/// What a world's attach does to the home partition: it ends what an earlier incarnation had made,
/// and takes over the world's instances and players.
void apply_attach(HomeState& state, const ConnectedWorld& world, const Attach& attach);

}  // namespace populace
