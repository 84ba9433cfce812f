#pragma once

#include <cstdint>

#include "src/cluster/charter.hpp"
#include "src/cluster/protocol.hpp"

namespace populace::cluster {

/// The node listens, and may begin. The sender is its front.
struct Published {
  std::string address{};
  std::uint16_t port = 0;
};

/// The actor that other nodes connect to. At each pulse it looks at who holds the home partition:
/// if nobody does it claims that and starts a hub, and else it starts a member for the one who
/// does.
///
/// Whenever either fails, it stops both and begins a new life, which gives up every lease at once.
///
/// Takes
/// - `Published` once, `Pulse` from its keeper, and `Greeting` from any node's member;
/// - `SessionOpened`, `Draining`, `Unreachable`, `Resigned` and `Halt` from its member and hub.
///
/// Sends `Pulse` to its front, member and hub, `Greeting` on to its hub with a `Heartbeat` back,
/// and `Halt` to its front.
caf::actor spawn_node(caf::actor_system& system, EnvironmentPtr environment, CharterPtr charter);

}  // namespace populace::cluster

POPULACE_LOCAL_MESSAGE(populace::cluster::Published, 201)
