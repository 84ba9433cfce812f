#pragma once

#include <memory>
#include <populace/store.hpp>
#include <vector>

#include "tests/faults/findings.hpp"

namespace populace::test {

/// One process's view of a store: it has outages, reports failure for commits made, and crashes.
class FaultyStore final : public Store {
 public:
  FaultyStore(std::shared_ptr<Store> disk, FaultContext& context, Findings& findings)
      : disk_{std::move(disk)}, context_{&context}, findings_{&findings} {}

  Expected<void> commit(std::span<const PartitionChange> changes) override;
  Expected<void> load(PartitionId partition, const RowReader& read) override {
    return disk_->load(partition, read);
  }
  Expected<std::vector<Fence>> claim(std::span<const PartitionId> partitions) override {
    return disk_->claim(partitions);
  }

  /// From now on nothing reaches the disk.
  void crash() { crashed_ = true; }
  [[nodiscard]] bool crashed() const { return crashed_; }

 private:
  std::shared_ptr<Store> disk_;
  FaultContext* context_;
  Findings* findings_;
  Time fails_until_;
  bool crashed_ = false;
};

/// Breaks the write-first rule: it acknowledges commits that it only holds in a buffer.
class UnsyncedStore final : public Store {
 public:
  explicit UnsyncedStore(std::shared_ptr<Store> disk) : disk_{std::move(disk)} {}

  Expected<void> commit(std::span<const PartitionChange> changes) override;
  Expected<void> load(PartitionId partition, const RowReader& read) override {
    return disk_->load(partition, read);
  }
  Expected<std::vector<Fence>> claim(std::span<const PartitionId> partitions) override {
    return disk_->claim(partitions);
  }

 private:
  std::shared_ptr<Store> disk_;
  std::vector<std::vector<PartitionChange>> buffer_;
};

}  // namespace populace::test
