#pragma once

#include <functional>

#include "src/cluster/protocol.hpp"
#include "src/service/launch.hpp"

namespace populace::cluster {

struct HubStart {
  caf::actor node{};
  NodeId node_id{};
  Fence term{};
  Duration lease{};
  Digest options{};
  std::function<Expected<Launched>(const caf::actor& hub)> launch_registry{};
};

/// The home node's side of the cluster, for one term. It starts the registry, keeps a session with
/// the member of each node, its own too, and decides where each zone runs.
///
/// Takes
/// - `Greeting`, `Parcel` and `Heartbeat` from members, and `Relayed` from their stand-ins;
/// - `ToHub` from the registry, and `Pulse` from its node.
///
/// Sends
/// - `Parcel` and `Heartbeat` to members;
/// - `ZonesStopping`, `ZonesClaimed`, `Committed` and all in an `Uplink` to the registry;
/// - `Resigned` and `Halt` to its node.
caf::actor spawn_hub(caf::actor_system& system, EnvironmentPtr environment, HubStart start);

}  // namespace populace::cluster
