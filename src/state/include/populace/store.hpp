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

enum class Continuity : std::uint8_t {
  intact,
  went_back,  ///< the store lacks a commit that it had confirmed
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

  /// For a store that can lose commits, as a replicated database can. populace asks before it
  /// repeats a commit that failed and, in real time, once a second. An error is a failing store.
  /// `went_back` ends the service, and stays the answer until the next `claim`.
  virtual Expected<Continuity> check_continuity() { return Continuity::intact; }
};

}  // namespace populace
