#pragma once

#include <array>
#include <populace/memory_store.hpp>
#include <tuple>
#include <utility>

#include "actors/protocol/commits.hpp"
#include "src/state/journal.hpp"

namespace populace {

/// Does the committer's work in the registry's own turn, for a service that has no store and
/// restarts no actor. Nothing can then block or fail, and only kept instances need their rows.
class InlineCommitter {
 public:
  void commit(Batch& batch) {
    auto& outputs = batch.outputs;
    if (!batch.writes.empty() || outputs.closed) {
      const std::array changes{PartitionChange{.partition = outputs.partition,
                                               .writes = std::move(batch.writes),
                                               .drop = outputs.closed}};
      std::ignore = store_.commit(changes);  // only a fence can fail it, and none is claimed
    }
    if (!outputs.events.empty()) {
      journal_.number_events(outputs.events);
    }
  }

  Loaded load(PartitionId partition) {
    return {.partition = partition, .rows = PartitionRows::load(store_, partition).value()};
  }

 private:
  MemoryStore store_;
  Journal journal_;
};

}  // namespace populace
