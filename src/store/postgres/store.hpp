#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <populace/store.hpp>
#include <utility>

#include "src/store/postgres/connection.hpp"
#include "src/store/postgres/rollback_detector.hpp"

namespace populace::postgres {

/// The rows of a database whose schema is open.
class RowStore final : public Store {
 public:
  /// In a cluster, the stores of a node share a detector, which its lease renewer asks.
  explicit RowStore(ConnectionSetup setup, std::shared_ptr<RollbackDetector> detector =
                                               std::make_shared<RollbackDetector>())
      : connection_{std::move(setup)}, detector_{std::move(detector)} {}

  Expected<void> commit(std::span<const PartitionChange> changes) override;
  Expected<void> load(PartitionId partition, const RowReader& read) override;
  /// Fails if a node of a cluster holds one.
  Expected<std::vector<Fence>> claim(std::span<const PartitionId> partitions) override;
  /// It has something to check only after `claim`, which a node of a cluster does not call.
  Expected<Continuity> check_continuity() override;

  Connection& connection() { return connection_; }

 private:
  /// What has become of the last `claim`.
  enum class ClaimState : std::uint8_t { unclaimed, held, taken_over, went_back, fenced_off };

  ClaimState read_claim_state();

  Connection connection_;
  std::shared_ptr<RollbackDetector> detector_;
  Writer writer_ = Writer::fresh();
  std::chrono::steady_clock::time_point last_commit_ = std::chrono::steady_clock::now();
  Duration backoff_{};  ///< extra patience, which grows while commits fail
  ClaimState claim_state_ = ClaimState::unclaimed;
  std::pair<PartitionId, Fence> claimed_;  ///< one stands for all, as a service claims all
};

}  // namespace populace::postgres
