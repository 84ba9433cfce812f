#pragma once

#include <populace/memory_store.hpp>
#include <stdexcept>
#include <utility>

namespace populace::test {

/// A memory store whose commits can be made to fail.
class SwitchableStore final : public Store {
 public:
  Expected<void> commit(std::span<const PartitionChange> changes) override {
    if (throwing) {
      throw std::runtime_error{"the cable is out"};
    }
    if (failing) {
      return failure(ErrorCode::unavailable, "the disk is full");
    }
    ++commits;
    const auto done = memory_.commit(changes);
    return std::exchange(loses_next_answer, false) ? failure(ErrorCode::unavailable, "no answer")
                                                   : done;
  }

  Expected<void> load(PartitionId partition, const RowReader& read) override {
    return memory_.load(partition, read);
  }

  Expected<std::vector<Fence>> claim(std::span<const PartitionId> partitions) override {
    return memory_.claim(partitions);
  }

  Expected<Continuity> check_continuity() override { return continuity; }

  Expected<Continuity> continuity = Continuity::intact;
  bool failing = false;
  bool throwing = false;
  bool loses_next_answer = false;  ///< though the commit is made
  int commits = 0;

 private:
  MemoryStore memory_;
};

}  // namespace populace::test
