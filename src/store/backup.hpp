#pragma once

// What backups of every store have in common. A backup is a SQLite state file with no side files.

#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <populace/error.hpp>
#include <populace/ticket.hpp>
#include <populace/time.hpp>
#include <string_view>

namespace populace {

class IssuedIds;

using RowSink = std::function<void(PartitionId, std::string_view key, std::string_view value)>;

/// A backup that was just made, open for reading. It has no name, so no crash leaves it behind.
using NewBackup = std::shared_ptr<std::FILE>;

struct BackupSummary {
  std::int64_t rows = 0;
  Time last_commit{};
  PartitionId last_partition{};  ///< the highest id that was issued
};

/// A backup that was read once and found sound.
class Backup {
 public:
  virtual ~Backup() = default;

  [[nodiscard]] virtual BackupSummary summary() const = 0;

  /// The rows that are to take the place of a state which had issued `replaced`. If that was ahead,
  /// they skip its ids, as after any store that went back. Throws if the file cannot be read.
  virtual void read(const IssuedIds& replaced, const RowSink& sink) = 0;
};

/// What a restore does with a store that holds state.
enum class IfOccupied : std::uint8_t { refuse, replace };

inline constexpr std::string_view occupied_notice = "holds state; give --force to replace it";

}  // namespace populace
