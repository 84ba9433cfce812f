#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "actors/registry/home_partition.hpp"
#include "src/rules/bookkeeping/flag_set.hpp"
#include "src/rules/bookkeeping/wake_queue.hpp"

namespace populace {

/// What a write does to a flag.
struct FlagValue {
  bool set = true;
  std::optional<Time> until{};
  bool rose_unseen = false;  ///< it has become set since the last write, whatever it is now
};

/// The world's flags, when they clear themselves, and the rises of those that spawners count.
class WorldFlags {
 public:
  WorldFlags(HomePartition& home, PartitionRows& rows);

  /// True if the zones must hear of it.
  bool put(const std::string& flag, FlagValue value);
  [[nodiscard]] const FlagSnapshot& snapshot() const { return flags_; }

  [[nodiscard]] std::optional<Time> next_expiry() const { return expiries_.next(); }
  std::optional<std::string> take_expired(Time now) { return expiries_.take_due(now); }

  /// A flag's rises are numbered until it has had as many `release`s as `retain`s.
  void retain_rises(const std::string& flag) { ++counted_[flag].users; }
  void release_rises(const std::string& flag);
  [[nodiscard]] std::uint64_t last_rise(const std::string& flag) const;

 private:
  struct Counted {
    std::int64_t users = 0;
    std::uint64_t last_rise = 0;
  };

  HomePartition* home_;
  FlagSnapshot flags_;
  WakeQueue<std::string> expiries_;
  std::map<std::string, Counted> counted_;
};

/// Stores a write to the world's or a player's flag, and announces it if it is a change.
void record_flag(HomePartition& home, const FlagRow& row, bool set, bool changed);

}  // namespace populace
