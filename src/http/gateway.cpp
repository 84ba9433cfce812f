#include "src/http/gateway.hpp"

#include <atomic>
#include <boost/mp11/algorithm.hpp>
#include <caf/actor_registry.hpp>
#include <caf/actor_system_config.hpp>
#include <mutex>
#include <populace/caf.hpp>
#include <populace/cluster.hpp>
#include <set>
#include <utility>

#include "actors/runtime/actor.hpp"

namespace populace {
namespace {

/// The actors of all ports, which end together when one of them or the registry is lost. They do
/// not watch the registry, as CAF would keep an entry there for every port that was ever open.
class OpenPorts {
 public:
  void add(const caf::actor& port) {
    const std::scoped_lock lock{mutex_};
    actors_.insert(port);
    if (ended_) {
      stop(port);
    }
  }

  void remove(const caf::actor& port) {
    const std::scoped_lock lock{mutex_};
    actors_.erase(port);
  }

  void end_all() {
    const std::scoped_lock lock{mutex_};
    ended_ = true;
    for (const auto& port : std::exchange(actors_, {})) {
      stop(port);
    }
  }

  [[nodiscard]] bool have_ended() const { return ended_; }

 private:
  std::mutex mutex_;
  std::set<caf::actor> actors_;
  std::atomic<bool> ended_ = false;
};

/// Shared by a port and its actor, which outlives it by a moment.
struct PortState {
  std::shared_ptr<OpenPorts> all;
  std::mutex mutex;
  ServicePort::Receiver receiver;  ///< empty once the port is closed
};

class PortActor final : public ActorState {
 public:
  static constexpr const char* name = "port";

  PortActor(Self self, std::shared_ptr<PortState> port)
      : ActorState{std::move(self)}, port_{std::move(port)} {}

  ~PortActor() override {
    const std::scoped_lock lock{port_->mutex};
    if (port_->receiver) {
      port_->all->end_all();
      port_->receiver(ServiceEnded{});
    }
  }

  caf::behavior make_behavior() override {
    return pass_on(std::type_identity<boost::mp11::mp_remove<FromService, ServiceEnded>>{});
  }

 private:
  template <class... Messages>
  caf::behavior pass_on(std::type_identity<std::variant<Messages...>> /*messages*/) {
    return {[this](Messages& message) {
      const std::scoped_lock lock{port_->mutex};
      if (port_->receiver) {
        port_->receiver(std::move(message));
      }
    }...};
  }

  std::shared_ptr<PortState> port_;
};

class ActorPort final : public ServicePort {
 public:
  ActorPort(caf::actor_system& system, const EnvironmentPtr& environment, caf::actor registry,
            std::shared_ptr<OpenPorts> all, Receiver receiver)
      : registry_{std::move(registry)} {
    state_->all = std::move(all);
    state_->receiver = std::move(receiver);
    actor_ = Child{spawn<PortActor>(system, environment, state_)};
    state_->all->add(*actor_);
  }
  ~ActorPort() override {
    state_->all->remove(*actor_);
    const std::scoped_lock lock{state_->mutex};
    state_->receiver = {};
  }

  void send(ToService message) override {
    std::visit([this](auto& some) { populace::send_as(*actor_, registry_, std::move(some)); },
               message);
  }

 private:
  std::shared_ptr<PortState> state_ = std::make_shared<PortState>();
  Child actor_;
  caf::actor registry_;
};

Expected<void> configure_pool(caf::actor_system_config& config, const GatewaySetup& setup) {
  if (setup.threads) {
    set_threads(config, *setup.threads);
  }
  if (setup.cluster) {
    return configure_cluster(config, *setup.cluster);
  }
  configure(config);
  return {};
}

class PoolGateway final : public Gateway {
 public:
  PoolGateway(std::unique_ptr<caf::actor_system_config> config, Log log)
      : config_{std::move(config)},
        environment_{std::make_shared<const Environment>(Environment{.log = std::move(log)})} {}

  Expected<void> start(SpawnerOptions options, GatewaySetup setup) {
    if (setup.cluster) {
      setup.cluster->on_contact = [this](bool in_touch) { in_touch_ = in_touch; };
    }
    StartSetup start{.logger = std::move(setup.logger),
                     .store = setup.cluster ? nullptr : std::move(setup.store),
                     .instruments = std::move(setup.instruments)};
    auto started = setup.cluster
                       ? start_node(system_, std::move(options), *setup.cluster, std::move(start))
                       : populace::start(system_, std::move(options), {}, std::move(start));
    return started.map([this](const caf::actor& registry) {
      registry_ = Child{registry};
      registry->attach_functor([ports = ports_] { ports->end_all(); });
    });
  }

  std::unique_ptr<ServicePort> open(ServicePort::Receiver receiver) override {
    return std::make_unique<ActorPort>(system_, environment_, *registry_, ports_,
                                       std::move(receiver));
  }

  [[nodiscard]] bool is_running() const override { return !ports_->have_ended(); }
  [[nodiscard]] bool is_in_touch() const override { return in_touch_; }
  [[nodiscard]] std::size_t running_actors() override { return system_.registry().running(); }

 private:
  std::shared_ptr<OpenPorts> ports_ = std::make_shared<OpenPorts>();
  std::atomic<bool> in_touch_ = true;
  std::unique_ptr<caf::actor_system_config> config_;
  caf::actor_system system_{*config_};
  EnvironmentPtr environment_;
  Child registry_;
};

}  // namespace

Expected<std::unique_ptr<Gateway>> start_gateway(SpawnerOptions options, GatewaySetup setup) {
  auto config = std::make_unique<caf::actor_system_config>();
  if (const auto configured = configure_pool(*config, setup); !configured) {
    return tl::unexpected{configured.error()};
  }
  auto gateway = std::make_unique<PoolGateway>(std::move(config), Log{setup.logger});
  if (const auto started = gateway->start(std::move(options), std::move(setup)); !started) {
    return tl::unexpected{started.error()};
  }
  return std::unique_ptr<Gateway>{std::move(gateway)};
}

}  // namespace populace
