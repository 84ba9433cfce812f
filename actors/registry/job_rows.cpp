#include "actors/registry/job_rows.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace populace {

std::vector<JobRow> JobRows::take(PartitionRows& rows) {
  parts_.clear();
  auto jobs = std::exchange(rows.all<JobRow>(), {});
  auto parts = std::exchange(rows.all<JobGroupsRow>(), {});
  for (auto& job : jobs) {
    auto& record = job.record;
    if (!record.groups.empty()) {
      put(job);
    }
    for (auto& part : std::ranges::equal_range(parts, record.job, {}, &JobGroupsRow::job)) {
      std::ranges::move(part.groups, std::back_inserter(record.groups));
      ++parts_[record.job];
    }
  }
  return jobs;
}

void JobRows::put(JobRow job) {
  constexpr std::size_t units_per_part = 50;
  const auto id = job.record.job;
  auto groups = std::exchange(job.record.groups, {});
  home_->put(std::move(job));
  if (parts_.contains(id)) {
    return;
  }
  for (auto next = groups.begin(); next != groups.end();) {
    JobGroupsRow part{.job = id, .part = parts_[id]++};
    for (std::size_t units = 0; next != groups.end() && units < units_per_part; ++next) {
      units += next->units.size();
      part.groups.push_back(std::move(*next));
    }
    home_->put(std::move(part));
  }
}

void JobRows::erase(JobId job) {
  home_->erase(JobRow{.record = {.job = job}});
  if (const auto parts = parts_.extract(job)) {
    for (std::uint64_t part = 0; part < parts.mapped(); ++part) {
      home_->erase(JobGroupsRow{.job = job, .part = part});
    }
  }
}

}  // namespace populace
