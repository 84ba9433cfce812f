#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "actors/registry/home_partition.hpp"

namespace populace {

/// Stores each job as a `JobRow` without groups, and a `JobGroupsRow` for every few dozen units.
class JobRows {
 public:
  explicit JobRows(HomePartition& home) : home_{&home} {}

  /// The stored jobs, whole. One of an older format is stored anew.
  std::vector<JobRow> take(PartitionRows& rows);
  /// A job's groups are written once, as they never change.
  void put(JobRow job);
  void erase(JobId job);

 private:
  HomePartition* home_;
  std::map<JobId, std::uint64_t> parts_;  ///< how many each job has stored
};

}  // namespace populace
