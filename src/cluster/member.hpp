#pragma once

#include <functional>

#include "src/cluster/hosted_zones.hpp"

namespace populace::cluster {

struct MemberStart {
  NodeConfigPtr config{};
  caf::actor node{};
  caf::actor front{};
  OpenZoneDatabase open_database{};
  Hello hello{};
  /// Sends the member a `Dialled`. Empty if its own node is the home.
  std::function<void(const Self& member)> dial_home{};
};

/// A node's side of one session with the hub, and the parent of the zones that it is given. Any
/// failure ends it and its zones; their next owner reads the committed rows.
///
/// Takes
/// - `Chunk` and `Heartbeat` from the hub, `FromClient` from the front and `Renewal` from its node;
/// - `Committed` and `StoreStatus` from its committer;
/// - `Dialled` and `ClaimResult` from background tasks, and `Wake` from its ticker.
///
/// Sends
/// - `EncodedHello` to the home node, and `Chunk` and `Heartbeat` to the hub;
/// - `SessionOpened`, `ToClient` and `Resigning` to the front;
/// - `SessionOpened`, `Draining`, `Unreachable` and `Halt` to its node;
/// - `ToZone` to its zones, and `Fenced` to its committer.
caf::actor spawn_member(caf::actor_system& system, EnvironmentPtr environment, MemberStart start);

}  // namespace populace::cluster
