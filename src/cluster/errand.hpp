#pragma once

#include <functional>

#include "actors/runtime/actor.hpp"

namespace populace::cluster {

/// Runs work that blocks on a thread of its own, as an actor that ends with it. `self` watches
/// that actor, since work that throws sends no result.
caf::actor_addr run_errand(const Self& self, std::function<void(const Self&)> work);

}  // namespace populace::cluster
