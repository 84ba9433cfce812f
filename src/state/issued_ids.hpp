#pragma once

#include <optional>
#include <populace/store.hpp>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "src/state/rows.hpp"

namespace populace {

/// The highest ids of events, spawners, partitions and jobs that were seen committed. They only
/// rise, so a store that has lower ones went back, and must not issue those again.
class IssuedIds {
 public:
  /// The partition and key of each row that counts them.
  static const std::vector<std::pair<PartitionId, std::string>>& places();

  /// Takes the value of such a row. One that is damaged is left for recovery to report.
  void note(std::string_view value);
  void note(std::span<const PartitionChange> changes);
  void merge(const IssuedIds& other);

  [[nodiscard]] bool is_behind(const IssuedIds& other) const;

  /// For a store that holds these: the rows with which it goes on from well above `seen`, which may
  /// itself have been a moment behind.
  [[nodiscard]] std::vector<PartitionChange> skipping(const IssuedIds& seen) const;

 private:
  void raise_to(const CountersRow& row);
  void raise_to(const JobQueueRow& row);
  void raise_to(const JournalRow& row);

  // In each, the fields that are not ids stay as they were first seen.
  std::optional<CountersRow> counters_;
  std::optional<JobQueueRow> jobs_;
  JournalRow journal_;
};

}  // namespace populace
