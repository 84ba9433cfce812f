#include "src/cluster/lease_renewer.hpp"

#include <algorithm>
#include <utility>

#include "actors/ticker.hpp"

namespace populace::cluster {
namespace {

/// A failover takes one lease plus up to four of these intervals.
constexpr Duration longest_renewal_interval{250};

class LeaseRenewer final : public ActorState {
 public:
  static constexpr const char* name = "lease renewer";

  LeaseRenewer(Self self, LeaseRenewerStart start)
      : ActorState{std::move(self)},
        start_{std::move(start)},
        lease_{start_.config->cluster.lease},
        // Not durable: if a crash of the server loses a renewal, the lease merely ends sooner.
        connection_{{.url = start_.config->cluster.database,
                     .patience = lease_ / 2,
                     .durable = false,
                     .first_host = start_.config->first_host}} {
    self_.watch(*ticker_);
    renew();
  }

  ~LeaseRenewer() override {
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
    auto membership = postgres::attempt([this] {
      check_continuity();
      return postgres::renew(connection_, start_.row, lease_);
    });
    renewed_ = membership ? began : renewed_;
    self_.send(start_.node, Renewal{.holder = start_.row.holder,
                                    .membership = std::move(membership),
                                    .lapsed = self_.now() - renewed_ > lease_});
    alarm_.set(self_, self_.now() + std::min(lease_ / 10, longest_renewal_interval));
  }

  /// Runs before each renewal, because other nodes elect a home as soon as they see the renewal.
  void check_continuity() {
    auto& detector = *start_.config->rollback_detector;
    if (detector.went_back(connection_)) {
      postgres::Connection durable{start_.config->connection({})};
      detector.fence_off(durable);
      self_.log().error(std::string{postgres::went_back_notice} +
                        "; the cluster elects a home and goes on from what it holds");
    }
  }

  LeaseRenewerStart start_;
  Duration lease_;
  postgres::Connection connection_;
  Child ticker_{spawn_ticker(self_.system(), self_.environment())};
  Alarm alarm_{*ticker_};
  Time renewed_ = self_.now();
};

}  // namespace

caf::actor spawn_lease_renewer(caf::actor_system& system, EnvironmentPtr environment,
                               LeaseRenewerStart start) {
  return spawn<LeaseRenewer>(system, std::move(environment), std::move(start),
                             Launch::on_own_thread);
}

}  // namespace populace::cluster
