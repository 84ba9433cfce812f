#pragma once

// The running service, for threads that are no actors. Only gateway.cpp sees CAF.

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <populace/cluster_options.hpp>
#include <populace/commands.hpp>
#include <populace/events.hpp>
#include <populace/instruments.hpp>
#include <populace/options.hpp>
#include <populace/store.hpp>
#include <populace/world_protocol.hpp>
#include <variant>

#include "actors/runtime/log.hpp"

namespace populace {

using ToService = std::variant<Call, Subscribe, ConnectWorld, Attach, WorldReport>;

/// The service has failed for good. It is the last that a port receives.
struct ServiceEnded {};
using FromService =
    std::variant<Reply, EventBatch, EventsMissed, AttachRequest, Orders, Detached, ServiceEnded>;

/// One address among the actors: a caller, a subscriber or a world. Any thread may send from it.
/// Destroying it waits for its receiver to return, so hold no lock then that the receiver takes.
class ServicePort {
 public:
  /// Runs on an actors' thread, for one message at a time. It must not wait. If it throws, the
  /// service has failed.
  using Receiver = std::function<void(FromService)>;

  virtual ~ServicePort() = default;
  virtual void send(ToService message) = 0;
};

/// Destroying it stops the service. Its ports must go first.
class Gateway {
 public:
  virtual ~Gateway() = default;

  virtual std::unique_ptr<ServicePort> open(ServicePort::Receiver receiver) = 0;
  /// False once the registry, the node or any port has lost its actor.
  [[nodiscard]] virtual bool is_running() const = 0;
  /// False while it is a node that is cut off from its cluster.
  [[nodiscard]] virtual bool is_in_touch() const = 0;
  [[nodiscard]] virtual std::size_t running_actors() = 0;
};

struct GatewaySetup {
  std::shared_ptr<spdlog::logger> logger{};
  std::shared_ptr<Store> store{};
  Instruments instruments{};
  std::optional<std::size_t> threads{};     ///< else CAF's choice
  std::optional<ClusterOptions> cluster{};  ///< makes it a node, which does not use `store`
};

/// Starts the service on a thread pool of its own.
Expected<std::unique_ptr<Gateway>> start_gateway(SpawnerOptions options, GatewaySetup setup);

}  // namespace populace
