#include "src/cluster/keeper.hpp"

#include <algorithm>
#include <utility>

#include "actors/ticker.hpp"

namespace populace::cluster {
namespace {

/// A failover takes the lease and up to four of these.
constexpr Duration longest_pulse{250};

class Keeper final : public ActorState {
 public:
  static constexpr const char* name = "keeper";

  Keeper(Self self, KeeperStart start)
      : ActorState{std::move(self)},
        start_{std::move(start)},
        // A renewal that a crash of the server undoes only makes the lease end sooner.
        connection_{{.url = start_.database, .patience = start_.lease / 2, .durable = false}} {
    renew();
  }

  ~Keeper() override {
    postgres::attempt([this] { postgres::withdraw(connection_, start_.row.holder.node); });
  }

  caf::behavior make_behavior() override {
    return {
        [this](Wake) {
          alarm_.rang();
          renew();
        },
        [this](postgres::NodeRow& row) {
          start_.row = std::move(row);
          renew();
        },
    };
  }

 private:
  void renew() {
    const auto began = self_.now();
    auto roster = postgres::attempt(
        [this] { return postgres::renew(connection_, start_.row, start_.lease); });
    renewed_ = roster ? began : renewed_;
    self_.send(start_.node, Pulse{.holder = start_.row.holder,
                                  .roster = std::move(roster),
                                  .lapsed = self_.now() - renewed_ > start_.lease});
    alarm_.set(self_, self_.now() + std::min(start_.lease / 10, longest_pulse));
  }

  KeeperStart start_;
  postgres::Connection connection_;
  Child ticker_{spawn_ticker(self_.system(), self_.environment())};
  Alarm alarm_{*ticker_};
  Time renewed_ = self_.now();
};

}  // namespace

caf::actor spawn_keeper(caf::actor_system& system, EnvironmentPtr environment, KeeperStart start) {
  return spawn<Keeper>(system, std::move(environment), std::move(start), Launch::on_own_thread);
}

}  // namespace populace::cluster
