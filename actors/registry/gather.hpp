#pragma once

#include <functional>

#include "actors/registry/callers.hpp"

namespace populace {

using NewRequest = std::function<Request()>;

/// Calls `send`, which may make any number of requests with its argument. `each` gets every answer,
/// and `done` follows the last.
void gather(Callers& callers, const std::function<void(const NewRequest&)>& send, Continuation each,
            std::function<void()> done);

}  // namespace populace
