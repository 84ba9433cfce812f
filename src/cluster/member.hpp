#pragma once

#include "src/cluster/charter.hpp"
#include "src/cluster/protocol.hpp"

namespace populace::cluster {

struct MemberStart {
  CharterPtr charter{};
  caf::actor node{};
  caf::actor front{};
  postgres::Holder holder{};
  Hello hello{};
  std::string home_address{};  ///< empty if its own node is the home
};

/// A node's side of one session with the hub, and the parent of the zones that it is given. At any
/// failure it ends, and they with it: whoever claims them next reads what was committed.
///
/// Takes
/// - `Parcel` and `Heartbeat` from the hub, `Uplink` from the front and `Pulse` from its node;
/// - `Committed` and `StoreStatus` from its committer; `Dialled` and `ClaimsMade` from errands.
///
/// Sends
/// - `Greeting` to the home node, and `Parcel` and `Heartbeat` to the hub;
/// - `SessionOpened`, `Downlink` and `Farewell` to the front;
/// - `SessionOpened`, `Draining`, `Unreachable` and `Halt` to its node;
/// - `ToZone` to its zones, and `Fenced` to its committer.
caf::actor spawn_member(caf::actor_system& system, EnvironmentPtr environment, MemberStart start);

}  // namespace populace::cluster
