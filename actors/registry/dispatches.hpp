#pragma once

#include "actors/registry/home_state.hpp"

namespace populace {

/// Does what a zone's dispatch asks of the home partition, unless that was done before, and tells
/// the zone that it may drop it.
void apply_dispatch(HomeState& state, PartitionId from, DispatchRow dispatch);

}  // namespace populace
