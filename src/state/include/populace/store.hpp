#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <populace/error.hpp>
#include <populace/ids.hpp>
#include <populace/ticket.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace populace {

/// Raised each time a partition is claimed, so that whoever held it before can no longer write.
enum class Fence : std::uint64_t {};

/// Keys and values are bytes that only populace reads.
struct Write {
  std::string key{};
  std::optional<std::string> value{};  ///< else the row is erased
};

struct PartitionChange {
  PartitionId partition{};
  Fence fence{};  ///< as `claim` answered; 0 for a partition that was never claimed
  std::vector<Write> writes{};
  bool drop = false;  ///< after the writes, the partition is forgotten whole
};

/// Keeps rows of bytes in partitions. populace calls it from one thread at a time.
class Store {
 public:
  using RowReader = std::function<void(std::string_view key, std::string_view value)>;

  virtual ~Store() = default;

  /// Makes all of the changes, in order and durably, or none. A stale fence fails them all.
  virtual Expected<void> commit(std::span<const PartitionChange> changes) = 0;

  /// Shows `read` every row of a partition, in any order.
  virtual Expected<void> load(PartitionId partition, const RowReader& read) = 0;

  /// Raises the fence of each partition, and answers the new ones in the same order.
  virtual Expected<std::vector<Fence>> claim(std::span<const PartitionId> partitions) = 0;
};

}  // namespace populace
