#include "src/garrison/occupancy.hpp"

#include <algorithm>

#include "src/garrison/disc.hpp"
#include "src/garrison/point_grid.hpp"

namespace populace {
namespace {

Box footprint_of(const JobRow& job) { return Disc::of(job.record).bounds(); }

double tightest_unit_spacing(const JobRow& job) {
  return job.definition.spacing.units * (1 - job.definition.spacing.relax);
}

PointGrid grid_of_units(const JobRow& job) {
  PointGrid grid{tightest_unit_spacing(job), job.record.placed};
  while (!grid.ready()) {
    grid.prepare_step();
  }
  for (const auto& group : job.record.groups) {
    for (const auto& unit : group.units) {
      grid.add({.x = unit.x, .z = unit.z});
    }
  }
  return grid;
}

}  // namespace

Box reach_of(const JobRow& job) {
  const auto& spacing = job.definition.spacing;
  return footprint_of(job).grown(std::max(spacing.units, spacing.groups));
}

void Occupancy::hold(const JobRow& job) {
  footprints_[terrains_->terrain_id_of(job.record.zone)].insert(footprint_of(job),
                                                                number(job.record.job));
  holders_.emplace(job.record.job, &job);
}

void Occupancy::release(const JobRow& job) {
  footprints_[terrains_->terrain_id_of(job.record.zone)].remove(footprint_of(job),
                                                                number(job.record.job));
  holders_.erase(job.record.job);
}

std::vector<const JobRow*> Occupancy::neighbours_of(const JobRow& job) const {
  std::vector<const JobRow*> neighbours;
  const auto footprints = footprints_.find(terrains_->terrain_id_of(job.record.zone));
  if (footprints != footprints_.end()) {
    for (const auto key : footprints->second.overlapping(reach_of(job))) {
      neighbours.push_back(holders_.at(JobId{key}));
    }
  }
  return neighbours;
}

bool Occupancy::matters_to(const JobRow& job, const JobRow& other) const {
  return terrains_->terrain_id_of(job.record.zone) == terrains_->terrain_id_of(other.record.zone) &&
         reach_of(job).overlaps(footprint_of(other));
}

bool Occupancy::has_room_for(const JobRow& job) const {
  const auto own_units = grid_of_units(job);
  for (const auto* neighbour : neighbours_of(job)) {
    // Two jobs that once stood side by side kept only the later one's spacing.
    const double spacing = std::min(tightest_unit_spacing(job), tightest_unit_spacing(*neighbour));
    for (const auto& group : neighbour->record.groups) {
      for (const auto& unit : group.units) {
        if (!own_units.is_clear({.x = unit.x, .z = unit.z}, spacing)) {
          return false;
        }
      }
    }
  }
  return true;
}

}  // namespace populace
