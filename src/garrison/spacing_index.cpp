#include "src/garrison/spacing_index.hpp"

#include <iterator>
#include <numeric>
#include <utility>

#include "src/garrison/occupancy.hpp"

namespace populace {
namespace {

template <class Count>
std::int64_t total_of(const std::vector<const JobRow*>& jobs, Count count) {
  return std::transform_reduce(jobs.begin(), jobs.end(), std::int64_t{0}, std::plus{}, count);
}

std::int64_t units_in(const JobRow* job) { return job->record.placed; }
std::int64_t groups_in(const JobRow* job) { return std::ssize(job->record.groups); }

}  // namespace

SpacingIndex::SpacingIndex(const JobRow& job, std::vector<const JobRow*> neighbours,
                           std::int64_t own_groups)
    : units{job.definition.spacing.units, job.record.requested + total_of(neighbours, units_in)},
      centres{job.definition.spacing.groups, own_groups + total_of(neighbours, groups_in)},
      reach_{reach_of(job)},
      neighbours_{std::move(neighbours)} {}

void SpacingIndex::step() {
  if (!units.ready()) {
    units.prepare_step();
  } else if (!centres.ready()) {
    centres.prepare_step();
  } else if (group_ < neighbours_.back()->record.groups.size()) {
    gather_from(*neighbours_.back());
  } else {
    neighbours_.pop_back();
    group_ = 0;
  }
}

void SpacingIndex::gather_from(const JobRow& neighbour) {
  const auto& group = neighbour.record.groups[group_];
  const Vec2 centre{.x = group.x, .z = group.z};
  if (!reach_.grown(neighbour.definition.spacing.group_radius).contains(centre)) {
    ++group_;
  } else if (unit_ < group.units.size()) {
    units.add({.x = group.units[unit_].x, .z = group.units[unit_].z});
    ++unit_;
  } else {
    centres.add(centre);
    ++group_;
    unit_ = 0;
  }
}

}  // namespace populace
