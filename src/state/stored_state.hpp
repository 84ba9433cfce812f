#pragma once

#include <map>
#include <populace/options.hpp>
#include <populace/store.hpp>

#include "src/state/rows.hpp"

namespace populace {

/// Everything in a store, from which the service goes on. For a new one it is empty.
struct StoredState {
  /// Claims every partition and then reads it. A store that cannot be read is not claimed.
  static Expected<StoredState> recover(Store& store);

  /// The time of the last commit.
  [[nodiscard]] std::optional<Time> last_time();

  PartitionRows home{};
  PartitionRows journal{};
  std::map<PartitionId, PartitionRows> zones{};
  std::map<PartitionId, Fence> fences{};
};

}  // namespace populace
