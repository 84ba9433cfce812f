#pragma once

#include <functional>

#include "actors/runtime/actor.hpp"

namespace populace::cluster {

/// Runs blocking work in an actor with its own thread, and returns that actor. `self` watches it,
/// because work that throws sends no result.
caf::actor_addr run_in_background(const Self& self, std::function<void(const Self&)> work);

/// Virtual time has no threads.
inline Launch launch_for_blocking(const Self& parent) {
  return parent.environment()->time->is_virtual() ? Launch::at_once : Launch::on_own_thread;
}

}  // namespace populace::cluster
