#pragma once

#include "src/cluster/protocol.hpp"

namespace populace::cluster {

struct FromProxy {
  NodeId node{};
  ToClient envelope{};
};

struct ClientProxyStart {
  caf::actor hub{};
  NodeId node{};
  ClientId client{};
};

/// Represents one client of a node to the registry. What the registry sends it goes through the
/// session's channel, in order and under flow control. It ends with the session, which tells the
/// registry that the world is gone.
///
/// Takes each message that a `ToClient` can hold, and sends it to the hub in a `FromProxy`.
caf::actor spawn_client_proxy(caf::actor_system& system, EnvironmentPtr environment,
                              ClientProxyStart start);

}  // namespace populace::cluster

POPULACE_LOCAL_MESSAGE(populace::cluster::FromProxy, 241)
