#include "src/garrison/job_memory.hpp"

#include <algorithm>

#include "src/garrison/force.hpp"

namespace populace {
namespace {

// The peaks of `serve --demo` with SQLite, rounded up. A restart has the highest.
constexpr std::int64_t bytes_per_spawner = 4500;
constexpr std::int64_t bytes_per_slot = 400;
constexpr std::int64_t bytes_per_job = 2000;
constexpr std::int64_t bytes_per_laid_out_unit = 500;
constexpr std::int64_t bytes_per_point = 1000;  ///< what a unit's slot takes more than another

/// How often a name is in memory at once, in records, definitions, events and orders.
constexpr std::int64_t copies_of_a_name = 4;

std::int64_t unit_count(const JobRow& job) {
  return job.finish_order != 0 ? job.record.placed : job.record.requested;
}

std::int64_t longest_kind(const GarrisonDefinition& definition) {
  std::size_t longest = 0;
  for (const auto& kind : definition.kinds) {
    longest = std::max(longest, kind.kind.size());
  }
  for (const auto& extra : definition.extras) {
    longest = std::max(longest, extra.kind.size());
  }
  return static_cast<std::int64_t>(longest);
}

}  // namespace

std::int64_t bytes_of_spawners(std::int64_t spawners, std::int64_t slots) {
  return spawners * bytes_per_spawner + slots * bytes_per_slot;
}

std::int64_t bytes_of_groups(const JobRow& job) {
  const auto& record = job.record;
  const auto groups = job.finish_order != 0 ? std::ssize(record.groups)
                                            : Force::drawn(job.definition, Seed{job.seed}).groups;
  const auto names = std::ssize(record.zone) + std::ssize(record.side.value_or(""));
  return bytes_of_spawners(groups, unit_count(job)) +
         unit_count(job) * (bytes_per_point + copies_of_a_name * names);
}

std::int64_t bytes_of_job(const JobRow& job) {
  const bool spawns = job.finish_order != 0 ? job.record.spawned : job.auto_spawn;
  const auto per_unit = bytes_per_laid_out_unit + copies_of_a_name * longest_kind(job.definition);
  return bytes_per_job + unit_count(job) * per_unit + (spawns ? bytes_of_groups(job) : 0);
}

void JobMemory::note(const JobRow& job) {
  const auto id = job.record.job;
  erase(id);
  const Charge charge{.bytes = bytes_of_job(job),
                      .finish_order = job.finish_order,
                      .spare = job.finish_order != 0 && !job.holds_ground};
  charges_.emplace(id, charge);
  count(charge, 1);
  if (charge.spare) {
    spare_jobs_.emplace(charge.finish_order, id);
  }
}

void JobMemory::erase(JobId job) {
  if (const auto known = charges_.extract(job)) {
    count(known.mapped(), -1);
    spare_jobs_.erase(known.mapped().finish_order);
  }
}

std::optional<JobId> JobMemory::oldest_spare() const {
  return spare_jobs_.empty() ? std::nullopt : std::optional{spare_jobs_.begin()->second};
}

void JobMemory::count(const Charge& charge, std::int64_t sign) {
  total_ += sign * charge.bytes;
  unfinished_ += charge.finish_order == 0 ? sign * charge.bytes : 0;
  spare_ += charge.spare ? sign * charge.bytes : 0;
}

}  // namespace populace
