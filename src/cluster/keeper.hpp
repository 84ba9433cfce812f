#pragma once

#include "src/cluster/charter.hpp"
#include "src/cluster/protocol.hpp"

namespace populace::cluster {

struct KeeperStart {
  caf::actor node{};
  CharterPtr charter{};
  postgres::NodeRow row{};
};

/// Renews the node's lease and reads who else has one, on a thread and a connection that nothing
/// else can hold up. It gives the lease back when it is stopped. Before each renewal it checks
/// that the database has not gone back, and ends the term if it has.
///
/// Takes a `postgres::NodeRow` to write from now on. Sends its node `Pulse`.
caf::actor spawn_keeper(caf::actor_system& system, EnvironmentPtr environment, KeeperStart start);

}  // namespace populace::cluster

POPULACE_LOCAL_MESSAGE(populace::postgres::NodeRow, 121)
