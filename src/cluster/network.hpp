#pragma once

// Every use of CAF's I/O and OpenSSL modules.

#include <cstdint>
#include <functional>
#include <optional>
#include <populace/cluster_options.hpp>
#include <string>

#include "actors/runtime/actor.hpp"
#include "src/cluster/endpoint.hpp"

namespace populace::cluster {

struct Dialled {
  caf::actor actor{};
  std::string failure{};  ///< if there is no actor
};

void configure_network(caf::actor_system_config& config, const std::optional<TlsFiles>& tls);
/// Empty paths if it has none.
[[nodiscard]] TlsFiles tls_files_of(const caf::actor_system_config& config);
[[nodiscard]] bool has_network(caf::actor_system& system);
[[nodiscard]] bool has_mutual_tls(caf::actor_system& system);

/// Publishes `actor` at the endpoint, and returns the port.
Expected<std::uint16_t> listen(const caf::actor& actor, const Endpoint& endpoint);
void stop_listening(caf::actor_system& system, std::uint16_t port);

/// Connects to another node, and sends `self` one `Dialled`. `self` watches the actor that dials.
void dial(const Self& self, const std::string& address, Duration timeout);
/// Closes the connection over which CAF reaches `peer`, even if other actors use it.
void disconnect(caf::actor_system& system, const caf::actor& peer);

void run_on_io_thread(caf::actor_system& system, std::function<void()> work);

}  // namespace populace::cluster

POPULACE_LOCAL_MESSAGE(populace::cluster::Dialled, 161)
