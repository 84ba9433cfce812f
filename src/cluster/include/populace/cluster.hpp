#pragma once

// populace across the nodes of a game's CAF cluster. Link `populace::cluster`.

#include <populace/caf.hpp>
#include <populace/cluster_options.hpp>

namespace populace {

/// `configure`, for a node. It also checks the options, and loads CAF's I/O module and, with `tls`,
/// its OpenSSL module. It sets no heartbeat or timeout on the system's connections.
Expected<void> configure_cluster(caf::actor_system_config& config, const ClusterOptions& cluster);

/// Joins the cluster on `cluster.database`, or begins it, and returns once that is done. It answers
/// an actor that takes all that the registry of `start` does, whichever node runs the zone. Worlds
/// send it `ConnectWorld`. `setup.store` must be empty.
///
/// To leave, request `DrainNode` and then send the actor an exit message. If the node cannot go on,
/// the actor ends with an error for `to_error`.
Expected<caf::actor> start_node(caf::actor_system& system, SpawnerOptions options,
                                ClusterOptions cluster, StartSetup setup = {});

}  // namespace populace
