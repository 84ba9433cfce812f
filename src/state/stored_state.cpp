#include "src/state/stored_state.hpp"

#include <utility>
#include <vector>

namespace populace {

Expected<StoredState> StoredState::recover(Store& store) {
  StoredState state;
  std::vector partitions{home_partition, journal_partition};
  for (std::size_t next = 0; next < partitions.size(); ++next) {
    const auto partition = partitions[next];
    auto rows = PartitionRows::load(store, partition);
    if (!rows) {
      return tl::unexpected{rows.error()};
    }
    if (partition == home_partition) {
      state.home = std::move(*rows);
      for (const auto& zone : state.home.all<PartitionRow>()) {
        partitions.push_back(zone.id);
      }
    } else {
      (partition == journal_partition ? state.journal : state.zones[partition]) = std::move(*rows);
    }
  }
  const auto fences = store.claim(partitions);
  if (!fences) {
    return tl::unexpected{fences.error()};
  }
  for (std::size_t index = 0; index < partitions.size(); ++index) {
    state.fences.emplace(partitions[index], fences->at(index));
  }
  return state;
}

std::optional<Time> StoredState::last_time() {
  const auto row = journal.only<JournalRow>();
  return row ? std::optional{row->time} : std::nullopt;
}

}  // namespace populace
