#include "src/http/gateway.hpp"

#include <atomic>
#include <caf/actor_registry.hpp>
#include <caf/actor_system_config.hpp>
#include <mutex>
#include <populace/caf.hpp>
#include <populace/cluster.hpp>
#include <utility>

#include "actors/runtime/actor.hpp"

namespace populace {
namespace {

/// Shared by a port and its actor, which outlives it by a moment.
struct Doorway {
  std::mutex mutex;
  ServicePort::Receiver receiver;
};

class PortActor final : public ActorState {
 public:
  static constexpr const char* name = "port";

  PortActor(Self self, std::shared_ptr<Doorway> doorway)
      : ActorState{std::move(self)}, doorway_{std::move(doorway)} {}

  caf::behavior make_behavior() override { return pass_on(std::type_identity<FromService>{}); }

 private:
  template <class... Messages>
  caf::behavior pass_on(std::type_identity<std::variant<Messages...>> /*messages*/) {
    return {[this](Messages& message) {
      const std::scoped_lock lock{doorway_->mutex};
      if (doorway_->receiver) {
        doorway_->receiver(std::move(message));
      }
    }...};
  }

  std::shared_ptr<Doorway> doorway_;
};

class ActorPort final : public ServicePort {
 public:
  ActorPort(caf::actor_system& system, const EnvironmentPtr& environment, caf::actor registry,
            Receiver receiver)
      : actor_{spawn<PortActor>(system, environment, doorway_)}, registry_{std::move(registry)} {
    doorway_->receiver = std::move(receiver);
  }
  ~ActorPort() override {
    const std::scoped_lock lock{doorway_->mutex};
    doorway_->receiver = {};
  }

  void send(ToService message) override {
    std::visit([this](auto& some) { populace::send_as(*actor_, registry_, std::move(some)); },
               message);
  }

 private:
  std::shared_ptr<Doorway> doorway_ = std::make_shared<Doorway>();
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
      registry->attach_functor([this] { running_ = false; });
    });
  }

  std::unique_ptr<ServicePort> open(ServicePort::Receiver receiver) override {
    return std::make_unique<ActorPort>(system_, environment_, *registry_, std::move(receiver));
  }

  [[nodiscard]] bool is_running() const override { return running_; }
  [[nodiscard]] bool is_in_touch() const override { return in_touch_; }
  [[nodiscard]] std::size_t running_actors() override { return system_.registry().running(); }

 private:
  std::atomic<bool> running_ = true;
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
