#pragma once

#include <map>
#include <memory>
#include <populace/store.hpp>

#include "actors/protocol/commits.hpp"
#include "src/state/journal.hpp"

namespace populace {

struct CommitterStart {
  caf::actor registry{};
  caf::actor ticker{};
  std::shared_ptr<Store> store{};
  std::map<PartitionId, Fence> fences{};
  Journal journal{};
};

/// The only actor that touches the store. It commits all the batches that are waiting in one
/// transaction, so one sync serves every zone, and passes their outputs on in that order. While
/// the store fails it keeps them and tries again. If the store went back, it ends the registry.
///
/// Takes `Batch` and `Load` from zones and the registry, and `Wake` from the ticker. In a cluster
/// each node has one for its zones, whose member stands in for the registry and sends it `Fenced`.
///
/// Sends `Committed` and `StoreStatus` to the registry, and `Loaded` to whoever asked.
caf::actor spawn_committer(caf::actor_system& system, EnvironmentPtr environment,
                           CommitterStart start, Launch launch);

}  // namespace populace
