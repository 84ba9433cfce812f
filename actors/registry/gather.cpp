#include "actors/registry/gather.hpp"

#include <memory>
#include <utility>

namespace populace {

void gather(Callers& callers, const std::function<void(const NewRequest&)>& send, Continuation each,
            std::function<void()> done) {
  struct Pending {
    Continuation each{};
    std::function<void()> done{};
    std::size_t answers = 1;  ///< still awaited, and one more until `send` returns

    void count_one() {
      if (--answers == 0) {
        done();
      }
    }
  };
  const auto pending =
      std::make_shared<Pending>(Pending{.each = std::move(each), .done = std::move(done)});
  send([&] {
    ++pending->answers;
    return callers.ask([pending](const Outcome& outcome) {
      pending->each(outcome);
      pending->count_one();
    });
  });
  pending->count_one();
}

}  // namespace populace
