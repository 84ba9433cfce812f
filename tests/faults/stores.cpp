#include "tests/faults/stores.hpp"

namespace populace::test {

Expected<void> FaultyStore::commit(std::span<const PartitionChange> changes) {
  auto& [dice, rates, now] = *context_;
  if (!crashed_ && dice.chance(rates.outage)) {
    findings_->count("store outages");
    fails_until_ = now + dice.up_to(std::chrono::seconds{4});
  }
  if (crashed_ || now < fails_until_) {
    return failure(ErrorCode::unavailable, "the disk is full");
  }
  auto done = disk_->commit(changes);
  if (dice.chance(rates.crash_after_commit)) {
    findings_->count("crashes right after a commit");
    crash();
  } else if (dice.chance(rates.false_failure)) {
    findings_->count("commits reported as failed");
    return failure(ErrorCode::unavailable, "the connection broke");
  }
  return done;
}

Expected<void> UnsyncedStore::commit(std::span<const PartitionChange> changes) {
  constexpr std::size_t buffered_commits = 3;
  buffer_.emplace_back(changes.begin(), changes.end());
  if (buffer_.size() <= buffered_commits) {
    return {};
  }
  auto done = disk_->commit(buffer_.front());
  buffer_.erase(buffer_.begin());
  return done;
}

}  // namespace populace::test
