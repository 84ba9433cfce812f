#pragma once

#include <memory>
#include <populace/store.hpp>
#include <string>
#include <string_view>

namespace populace {

/// A store for a game with save files of its own, to which it can hand its contents.
class MemoryStore final : public Store {
 public:
  MemoryStore();
  ~MemoryStore() override;

  /// A store with the contents of a snapshot, or why these bytes are not one.
  static Expected<std::shared_ptr<MemoryStore>> restore(std::string_view snapshot);

  /// All that is committed, from any thread. To miss nothing, see `SpawnerService::save` or `Sync`.
  [[nodiscard]] std::string snapshot() const;

  Expected<void> commit(std::span<const PartitionChange> changes) override;
  Expected<void> load(PartitionId partition, const RowReader& read) override;
  Expected<std::vector<Fence>> claim(std::span<const PartitionId> partitions) override;

 private:
  struct Contents;
  std::unique_ptr<Contents> contents_;
};

}  // namespace populace
