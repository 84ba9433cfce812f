#pragma once

#include "actors/registry/home_state.hpp"

namespace populace {

/// Answers a `Sync`: with nothing, once every actor has committed what it was sent before, or with
/// the error of one that is `unavailable`.
void answer_when_committed(HomeState& state, Caller caller);

}  // namespace populace
