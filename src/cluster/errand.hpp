#pragma once

#include <functional>

#include "actors/runtime/actor.hpp"

namespace populace::cluster {

/// Runs work that blocks on a thread of its own, as an actor that ends with it.
void run_errand(const Self& self, std::function<void(const Self&)> work);

}  // namespace populace::cluster
