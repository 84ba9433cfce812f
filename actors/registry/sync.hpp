#pragma once

#include <deque>
#include <functional>

#include "actors/registry/callers.hpp"

namespace populace {

using NewRequest = std::function<Request()>;
/// Sends any number of requests, each made by `NewRequest`.
using Round = std::function<void(const NewRequest&)>;

/// Starts each round when all requests of the one before are answered. `done` gets nothing after
/// the last, or the error of an actor that was `unavailable`.
void ask_in_rounds(Callers& callers, std::deque<Round> rounds, Continuation done);

}  // namespace populace
