#include "src/cluster/periodic.hpp"

#include <utility>

#include "actors/ticker.hpp"

namespace populace::cluster {
namespace {

struct PeriodicStart {
  Duration interval{};
  std::function<void(const Self&)> work{};
};

class Periodic final : public ActorState {
 public:
  static constexpr const char* name = "periodic task";

  Periodic(Self self, PeriodicStart start) : ActorState{std::move(self)}, start_{std::move(start)} {
    self_.watch(*ticker_);
    run();
  }

  caf::behavior make_behavior() override {
    return {[this](Wake) {
      alarm_.rang();
      run();
    }};
  }

  void on_down(const caf::actor_addr& /*ticker*/, bool /*failed*/) override { self_.quit(); }

 private:
  void run() {
    start_.work(self_);
    alarm_.set(self_, self_.now() + start_.interval);
  }

  PeriodicStart start_;
  Child ticker_{spawn_ticker(self_.system(), self_.environment())};
  Alarm alarm_{*ticker_};
};

}  // namespace

caf::actor spawn_periodic(const Self& parent, Duration interval,
                          std::function<void(const Self&)> work, Launch launch) {
  return spawn<Periodic>(parent.system(), parent.environment(),
                         PeriodicStart{.interval = interval, .work = std::move(work)}, launch);
}

}  // namespace populace::cluster
