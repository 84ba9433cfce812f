#include "actors/registry/sync.hpp"

#include <deque>
#include <functional>
#include <memory>
#include <utility>

#include "actors/registry/gather.hpp"

namespace populace {
namespace {

/// Sends any number of requests, each made by `NewRequest`.
using Round = std::function<void(const NewRequest&)>;

/// Starts each round when all requests of the one before are answered.
void ask_in_rounds(Callers& callers, std::deque<Round> rounds, Continuation done) {
  if (rounds.empty()) {
    done(std::monostate{});
    return;
  }
  const auto round = std::move(rounds.front());
  rounds.pop_front();
  const auto error = std::make_shared<std::optional<Error>>();
  const auto note_error = [error](const Outcome& outcome) {
    if (const auto* some = std::get_if<Error>(&outcome);
        some != nullptr && some->code == ErrorCode::unavailable) {
      *error = *some;
    }
  };
  gather(callers, round, note_error,
         [&callers, error, later = std::move(rounds), done = std::move(done)] {
           *error ? done(**error) : ask_in_rounds(callers, later, done);
         });
}

}  // namespace

void answer_when_committed(HomeState& state, Caller caller) {
  const auto zones = [&state](const NewRequest& next) {
    for (auto& [id, route] : state.router.zones().all()) {
      state.router.zones().send_barrier(route, next());
    }
  };
  const auto clock = [&state](const NewRequest& next) { state.clock.forward(GetClock{}, next()); };
  const auto bosses_and_jobs = [&state](const NewRequest& next) {
    for (const auto boss : state.bosses.ids()) {
      state.bosses.on(GetBoss{boss}, next());
    }
    const auto request = next();
    if (auto refusal = state.garrisons.forward(GetJob{}, request)) {
      state.callers.deliver({.request = request, .outcome = std::move(*refusal)}, false);
    }
  };
  // An answer is committed after all that its actor did before. A removal or a new day can concern
  // a boss, so bosses are asked last.
  ask_in_rounds(state.callers, {zones, clock, bosses_and_jobs},
                [&state, caller = std::move(caller)](const Outcome& outcome) mutable {
                  tell_caller(state.home.self(), caller, outcome);
                });
}

}  // namespace populace
