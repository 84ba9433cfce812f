#include "actors/registry/sync.hpp"

#include <memory>
#include <utility>

namespace populace {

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

}  // namespace populace
