#pragma once

#include "src/cluster/node_config.hpp"
#include "src/cluster/protocol.hpp"

namespace populace::cluster {

struct LeaseRenewerStart {
  caf::actor node{};
  NodeConfigPtr config{};
  postgres::NodeRow row{};
};

/// Renews the node's lease and reads the membership, on its own thread and database connection. It
/// releases the lease when it is stopped. Before each renewal it checks that the database has not
/// gone back, and raises every fence if it has.
///
/// Takes a `postgres::NodeRow`, which later renewals write. Sends its node `Renewal`.
caf::actor spawn_lease_renewer(caf::actor_system& system, EnvironmentPtr environment,
                               LeaseRenewerStart start);

}  // namespace populace::cluster

POPULACE_LOCAL_MESSAGE(populace::postgres::NodeRow, 121)
