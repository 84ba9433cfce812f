#pragma once

#include <populace/store.hpp>
#include <utility>

#include "src/store/postgres/connection.hpp"

namespace populace::postgres {

/// The rows of a database whose schema is open.
class RowStore final : public Store {
 public:
  explicit RowStore(ConnectionSetup setup) : connection_{std::move(setup)} {}

  Expected<void> commit(std::span<const PartitionChange> changes) override;
  Expected<void> load(PartitionId partition, const RowReader& read) override;
  /// Fails if a node of a cluster holds one.
  Expected<std::vector<Fence>> claim(std::span<const PartitionId> partitions) override;

  Connection& connection() { return connection_; }

 private:
  Connection connection_;
};

}  // namespace populace::postgres
