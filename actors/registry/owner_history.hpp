#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <deque>
#include <map>
#include <utility>

#include "actors/registry/home_partition.hpp"
#include "src/rules/bookkeeping/directory.hpp"

namespace populace {

/// The newest `Spawned`, `Removed` and `Despawned` events of each owner that keeps any, by
/// instance.
class OwnerHistory {
 public:
  OwnerHistory(HomePartition& home, PartitionRows& rows);

  /// Call it whenever an owner is added or updated.
  void fit(const OwnerEntry& entry);
  void forget(SpawnerId owner);
  void forget(SpawnerId owner, InstanceId instance);
  void forget_instances(SpawnerId owner);

  /// Null unless the event belongs in a history and is not there yet.
  [[nodiscard]] const OwnerHeader* wanted(const Event& event) const {
    return limits_.empty() ? nullptr : header_if_wanted(event);
  }
  void add(const OwnerHeader& header, const Event& event);
  [[nodiscard]] EventBatch of(SpawnerId owner, InstanceId instance) const;

 private:
  using Logs = std::map<std::pair<SpawnerId, InstanceId>, std::deque<HistoryRow>>;

  [[nodiscard]] const OwnerHeader* header_if_wanted(const Event& event) const;
  /// Trims each log of an owner, from the given instance on.
  void trim(SpawnerId owner, InstanceId from, std::int64_t limit);
  Logs::iterator trim(Logs::iterator log, std::int64_t limit);

  HomePartition* home_;
  boost::unordered_flat_map<SpawnerId, std::int64_t> limits_;
  Logs logs_;
  std::uint64_t last_seq_ = 0;
};

}  // namespace populace
