#include "src/state/stored_state.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace populace {
namespace {

/// Reads the home partition, the journal and each zone that the home partition names.
Expected<void> read_all(Store& store, const std::function<void(PartitionId, PartitionRows)>& take) {
  std::vector partitions{home_partition, journal_partition};
  std::vector<PartitionId> asleep;
  for (std::size_t next = 0; next < partitions.size(); ++next) {
    auto rows = PartitionRows::load(store, partitions[next]);
    if (!rows) {
      return tl::unexpected{rows.error()};
    }
    for (const auto& zone : rows->all<PartitionRow>()) {
      (zone.asleep ? asleep : partitions).push_back(zone.id);
    }
    take(partitions[next], std::move(*rows));
  }
  for (const auto partition : asleep) {
    take(partition, {});  // it is claimed now, and read when it wakes
  }
  return {};
}

/// Afterwards, `partitions` are those that were read.
Expected<StoredState> claim_then_read(Store& store, std::vector<PartitionId>& partitions) {
  const auto fences = store.claim(partitions);
  if (!fences) {
    return tl::unexpected{fences.error()};
  }
  StoredState state;
  for (std::size_t index = 0; index < partitions.size(); ++index) {
    state.fences.emplace(partitions[index], fences->at(index));
  }
  partitions.clear();
  const auto keep = [&](PartitionId partition, PartitionRows rows) {
    partitions.push_back(partition);
    if (partition == home_partition) {
      state.home = std::move(rows);
    } else {
      (partition == journal_partition ? state.journal : state.zones[partition]) = std::move(rows);
    }
  };
  return read_all(store, keep).map([&] { return std::move(state); });
}

}  // namespace

Expected<StoredState> StoredState::recover(Store& store) {
  // Another service may write until the claim, so these rows only prove the store readable.
  std::vector<PartitionId> partitions;
  const auto readable = read_all(
      store, [&](PartitionId partition, const PartitionRows&) { partitions.push_back(partition); });
  if (!readable) {
    return tl::unexpected{readable.error()};
  }
  // It may also have made zones. After the first claim it can make no more.
  while (true) {
    auto state = claim_then_read(store, partitions);
    const auto is_claimed = [&](PartitionId one) { return state->fences.contains(one); };
    if (!state || std::ranges::all_of(partitions, is_claimed)) {
      return state;
    }
  }
}

std::optional<Time> StoredState::last_time() {
  const auto row = journal.only<JournalRow>();
  return row ? std::optional{row->time} : std::nullopt;
}

}  // namespace populace
