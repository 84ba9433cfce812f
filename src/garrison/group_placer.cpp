#include "src/garrison/group_placer.hpp"

#include <algorithm>

namespace populace {

GroupPlacer::GroupPlacer(const JobRow& job, Site& site, SpacingIndex& spacing_index,
                         const SubZones& sub_zones, const KindAssigner& assigner, Random random)
    : job_{&job},
      site_{&site},
      spacing_index_{&spacing_index},
      sub_zones_{&sub_zones},
      assigner_{&assigner},
      random_{random} {
  groups_.reserve(assigner.groups());
}

// Nearly all of a job's time is spent below this call.
[[gnu::flatten]] void GroupPlacer::step() {
  switch (now_.phase) {
    case Phase::seeking:
      try_centre();
      break;
    case Phase::abandoning:
      abandon_camp();
      break;
    case Phase::filling:
    case Phase::settling:
      try_member();
      break;
  }
}

void GroupPlacer::try_centre() {
  if (now_.attempt == 0) {
    now_.searched = now_.tries == 0 ? sub_zones_->home_of(group_) : Plot{.disc = site_->disc()};
  }
  if (const auto camp = site_->admit_group(now_.searched.sample(random_), now_.attempt)) {
    begin_camp(*camp, Phase::filling);
  } else if (++now_.attempt == job_->definition.operation_limit) {
    move_on();
  }
}

void GroupPlacer::begin_camp(const Camp& camp, Phase phase) {
  now_.phase = phase;
  now_.camp = camp;
  now_.size = assigner_->size_of(group_);
  now_.attempt = 0;
  now_.member = 0;
  units_.reserve(now_.size);
}

void GroupPlacer::try_member() {
  // A unit must be in both discs, and the smaller one wastes fewer candidates.
  const auto& disc = now_.camp.disc.radius <= site_->disc().radius ? now_.camp.disc : site_->disc();
  const auto& kind = assigner_->kind_of(group_, now_.member);

  if (const auto pose =
          site_->admit_unit(now_.camp, kind, disc.sample(random_), now_.attempt, random_)) {
    spacing_index_->units.add(pose->ground());
    units_.emplace_back(kind, pose->x, pose->z, pose->facing);
  } else if (++now_.attempt < job_->definition.operation_limit) {
    return;
  } else if (now_.phase == Phase::filling) {
    if (!now_.roomiest || now_.member > now_.roomiest_held) {
      now_.roomiest = now_.camp;
      now_.roomiest_held = now_.member;
    }
    now_.phase = Phase::abandoning;
    return;
  }
  now_.attempt = 0;
  if (++now_.member == now_.size) {
    finish_group();
  }
}

void GroupPlacer::abandon_camp() {
  if (units_.empty()) {
    move_on();
  } else {
    units_.pop_back();
    spacing_index_->units.remove_newest();
  }
}

void GroupPlacer::move_on() {
  if (++now_.tries < tries_allowed_) {
    now_.phase = Phase::seeking;
    now_.attempt = 0;
  } else if (now_.roomiest) {
    begin_camp(*now_.roomiest, Phase::settling);
  } else {
    finish_group();
  }
}

void GroupPlacer::finish_group() {
  tries_allowed_ = now_.phase == Phase::filling
                       ? tuning::most_group_tries
                       : std::max(tries_allowed_ / 2, tuning::fewest_group_tries);
  empty_in_a_row_ = units_.empty() ? empty_in_a_row_ + 1 : 0;
  if (!units_.empty()) {
    if (std::ssize(units_) < now_.size) {
      units_.shrink_to_fit();
    }
    const Vec2 centre = now_.camp.disc.centre;
    spacing_index_->centres.add(centre);
    placed_ += std::ssize(units_);
    groups_.push_back({.name = group_name(job_->record.job, groups_.size() + 1),
                       .x = centre.x,
                       .z = centre.z,
                       .units = std::exchange(units_, {})});
  }
  now_ = {};
  ++group_;
}

}  // namespace populace
