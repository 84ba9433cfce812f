#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "src/garrison/rows.hpp"

namespace populace {

inline constexpr std::int64_t megabyte = std::int64_t{1} << 20U;

/// An estimate of the memory that spawners take, with so many slots between them.
std::int64_t bytes_of_spawners(std::int64_t spawners, std::int64_t slots);
/// The same for a job's groups, when they are spawned.
std::int64_t bytes_of_groups(const JobRow& job);
/// The same for a job's record and, if it is spawned or is going to be, its groups.
std::int64_t bytes_of_job(const JobRow& job);

/// Adds up the memory of all jobs.
class JobMemory {
 public:
  /// Call it after each change to a job.
  void note(const JobRow& job);
  void erase(JobId job);

  [[nodiscard]] std::int64_t total() const { return total_; }
  [[nodiscard]] std::int64_t of_unfinished() const { return unfinished_; }
  /// A finished job that holds no ground is spare: its record may be dropped to make room.
  [[nodiscard]] std::int64_t of_spare() const { return spare_; }
  [[nodiscard]] std::optional<JobId> oldest_spare() const;

 private:
  struct Charge {
    std::int64_t bytes = 0;
    std::uint64_t finish_order = 0;
    bool spare = false;
  };

  void count(const Charge& charge, std::int64_t sign);

  std::map<JobId, Charge> charges_;
  std::map<std::uint64_t, JobId> spare_jobs_;  ///< by `finish_order`
  std::int64_t total_ = 0;
  std::int64_t unfinished_ = 0;
  std::int64_t spare_ = 0;
};

}  // namespace populace
