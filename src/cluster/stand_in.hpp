#pragma once

#include "src/cluster/protocol.hpp"

namespace populace::cluster {

struct Relayed {
  NodeId node{};
  Downlink link{};
};

struct StandInStart {
  caf::actor hub{};
  NodeId node{};
  Port port{};
};

/// The address that the registry has for one port of a node, so that what it sends there is
/// batched, bounded and in order with all else, and so that it sees a world end with its session.
///
/// Takes what is in a `Downlink`, and sends the hub `Relayed`.
caf::actor spawn_stand_in(caf::actor_system& system, EnvironmentPtr environment,
                          StandInStart start);

}  // namespace populace::cluster

POPULACE_LOCAL_MESSAGE(populace::cluster::Relayed, 241)
