#pragma once

#include <functional>

#include "actors/runtime/actor.hpp"

namespace populace::cluster {

/// An actor that runs `work` at once, and again `interval` after each run.
caf::actor spawn_periodic(const Self& parent, Duration interval,
                          std::function<void(const Self&)> work, Launch launch = Launch::at_once);

}  // namespace populace::cluster
