#include "actors/registry/sync.hpp"

#include <deque>
#include <functional>
#include <memory>
#include <utility>

namespace populace {
namespace {

using NewRequest = std::function<Request()>;
/// Sends any number of requests, each made by `NewRequest`.
using Round = std::function<void(const NewRequest&)>;

/// Starts each round when all requests of the one before are answered.
void ask_in_rounds(Callers& callers, std::deque<Round> rounds, Continuation done) {
  if (rounds.empty()) {
    done(std::monostate{});
    return;
  }
  struct Pending {
    std::deque<Round> later{};
    Continuation done{};
    std::optional<Error> error{};
    std::size_t answers = 1;  ///< one stands for the round itself, while it is still sending
  };
  const auto round = std::move(rounds.front());
  rounds.pop_front();
  const auto pending =
      std::make_shared<Pending>(Pending{.later = std::move(rounds), .done = std::move(done)});
  const auto count_answer = [&callers, pending](const Outcome& outcome) {
    if (const auto* error = std::get_if<Error>(&outcome);
        error != nullptr && error->code == ErrorCode::unavailable) {
      pending->error = *error;
    }
    if (--pending->answers > 0) {
      return;
    }
    if (pending->error) {
      pending->done(*pending->error);
    } else {
      ask_in_rounds(callers, std::move(pending->later), std::move(pending->done));
    }
  };
  round([&] {
    ++pending->answers;
    return callers.ask(count_answer);
  });
  count_answer(std::monostate{});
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
