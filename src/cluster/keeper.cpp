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
        lease_{start_.charter->cluster.lease},
        // A renewal that a crash of the server undoes only makes the lease end sooner.
        connection_{{.url = start_.charter->cluster.database,
                     .patience = lease_ / 2,
                     .durable = false,
                     .first_host = start_.charter->first_host}} {
    self_.watch(*ticker_);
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

  void on_down(const caf::actor_addr& /*ticker*/, bool /*failed*/) override { self_.quit(); }

 private:
  void renew() {
    const auto began = self_.now();
    auto roster = postgres::attempt([this] {
      check_continuity();
      return postgres::renew(connection_, start_.row, lease_);
    });
    renewed_ = roster ? began : renewed_;
    self_.send(start_.node, Pulse{.holder = start_.row.holder,
                                  .roster = std::move(roster),
                                  .lapsed = self_.now() - renewed_ > lease_});
    alarm_.set(self_, self_.now() + std::min(lease_ / 10, longest_pulse));
  }

  /// The others wait for this node's renewal before they elect a home, so this comes first.
  void check_continuity() {
    auto& detector = *start_.charter->rollback_detector;
    if (detector.went_back(connection_)) {
      postgres::Connection durable{start_.charter->connection({})};
      detector.fence_off(durable);
      self_.log().error(std::string{postgres::went_back_notice} +
                        "; the cluster starts a new term from what it holds");
    }
  }

  KeeperStart start_;
  Duration lease_;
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
