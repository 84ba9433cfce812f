#pragma once

#include <cstdint>

#include "src/cluster/node_config.hpp"
#include "src/cluster/protocol.hpp"

namespace populace::cluster {

/// Starts the node, once its port is open. The sender is its front.
struct Listening {
  std::string address{};
  std::uint16_t port = 0;
};

/// The actor that other nodes connect to. At each renewal it checks who holds the home partition.
/// If nobody does, it claims the partition and starts a hub. Either way it starts a member, which
/// opens a session with the home's hub.
///
/// When either fails, it stops both and takes a new lease number, which releases all its
/// partitions.
///
/// Takes
/// - `Listening` once, `Renewal` from its lease renewer, and `EncodedHello` from any node's member;
/// - `SessionOpened`, `Draining`, `Unreachable`, `Resigned` and `Halt` from its member and hub.
///
/// Sends `Renewal` to its front, member and hub, `EncodedHello` on to its hub with a `Heartbeat`
/// back, and `Halt` to its front.
caf::actor spawn_node(caf::actor_system& system, EnvironmentPtr environment, NodeConfigPtr config);

}  // namespace populace::cluster

POPULACE_LOCAL_MESSAGE(populace::cluster::Listening, 201)
