#pragma once

// Every use of CAF's I/O and OpenSSL modules.

#include <cstdint>
#include <populace/cluster_options.hpp>
#include <string>

#include "actors/runtime/actor.hpp"
#include "messages/endpoint.hpp"

namespace populace::cluster {

struct Dialled {
  caf::actor actor{};
  std::string failure{};  ///< if there is no actor
};

void configure_network(caf::actor_system_config& config, const ClusterOptions& cluster);
[[nodiscard]] bool has_network(caf::actor_system& system);
[[nodiscard]] bool has_mutual_tls(caf::actor_system& system);

/// Makes `actor` what other nodes get when they dial the endpoint, and answers the port.
Expected<std::uint16_t> listen(const caf::actor& actor, const Endpoint& endpoint);
void stop_listening(caf::actor_system& system, std::uint16_t port);

/// Connects to another node, and sends `self` one `Dialled`.
void dial(const Self& self, const std::string& address, Duration patience);

}  // namespace populace::cluster

POPULACE_LOCAL_MESSAGE(populace::cluster::Dialled, 161)
