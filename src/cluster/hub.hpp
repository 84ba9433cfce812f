#pragma once

#include <functional>

#include "src/cluster/protocol.hpp"
#include "src/service/launch.hpp"

namespace populace::cluster {

struct HubStart {
  caf::actor node{};
  NodeId node_id{};
  Fence home_fence{};
  Duration lease{};
  Digest options{};
  std::function<Expected<Launched>(const caf::actor& hub)> launch_registry{};
};

/// The home node's end of all sessions. It lives while the node holds one fence on the home
/// partition. It starts the registry, keeps a session with the member of each node, its own too,
/// and decides where each zone runs.
///
/// Takes
/// - `EncodedHello`, `Chunk` and `Heartbeat` from members, and `FromProxy` from their client
///   proxies;
/// - `ToHub` from the registry, and `Renewal` from its node.
///
/// Sends
/// - `Chunk` and `Heartbeat` to members;
/// - `ZonesStopping`, `ZonesClaimed`, `Committed`, `BypassOpened`, `BypassedNotices` and the
/// content of each `FromClient` to the
///   registry;
/// - `Resigned` and `Halt` to its node.
caf::actor spawn_hub(caf::actor_system& system, EnvironmentPtr environment, HubStart start);

}  // namespace populace::cluster
