#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <mutex>
#include <populace/store.hpp>
#include <span>
#include <string_view>

#include "src/state/issued_ids.hpp"
#include "src/store/postgres/connection.hpp"

namespace populace::postgres {

inline constexpr std::string_view went_back_notice =
    "the store went back: it lacks commits that it had confirmed, as after a failover to a replica "
    "that lagged";

IssuedIds read_issued(Connection& connection);

enum class WriterId : std::uint64_t {};

/// Each commit raises its writer's count in the database, which nobody else changes. So a count
/// there that is below the one confirmed is a commit that was lost.
struct Writer {
  static Writer fresh();

  WriterId id{};
  std::uint64_t commits = 0;
};

/// Remembers enough of what a process has seen committed to tell when the database no longer has
/// it. Any thread may call it.
class RollbackDetector {
 public:
  /// For each commit that was confirmed.
  void note(const Writer& writer, std::span<const PartitionChange> changes);

  /// Whether the database lacks a commit that was noted, or ids that an earlier call saw issued.
  bool went_back(Connection& connection);

  /// Makes a database that went back safe to recover from: it fences off every holder of a
  /// partition, and skips the ids that the lost commits may have issued.
  void fence_off(Connection& connection);

 private:
  struct Noted {
    Writer writer{};
    std::chrono::steady_clock::time_point when{};
  };

  std::mutex mutex_;
  std::deque<Noted> writers_;  ///< the few that committed last, newest first
  IssuedIds issued_;
};

}  // namespace populace::postgres
