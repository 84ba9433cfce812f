#include "src/garrison/group_placer.hpp"

#include <algorithm>

namespace populace {

GroupPlacer::GroupPlacer(const JobRow& job, Site& site, Crowd& crowd, const SubZones& sub_zones,
                         const Roster& roster, Random random)
    : job_{&job},
      site_{&site},
      crowd_{&crowd},
      sub_zones_{&sub_zones},
      roster_{&roster},
      random_{random} {
  groups_.reserve(roster.groups());
}

// Nearly all of a job's time is spent below this call.
[[gnu::flatten]] void GroupPlacer::step() {
  switch (now_.phase) {
    case Phase::seeking:
      try_centre();
      break;
    case Phase::striking:
      strike_camp();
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
    pitch(*camp, Phase::filling);
  } else if (++now_.attempt == job_->definition.operation_limit) {
    move_on();
  }
}

void GroupPlacer::pitch(const Camp& camp, Phase phase) {
  now_.phase = phase;
  now_.camp = camp;
  now_.size = roster_->size_of(group_);
  now_.attempt = 0;
  now_.member = 0;
  units_.reserve(now_.size);
}

void GroupPlacer::try_member() {
  // A unit must be in both discs, and the smaller one wastes fewer candidates.
  const auto& disc = now_.camp.disc.radius <= site_->disc().radius ? now_.camp.disc : site_->disc();
  const auto& kind = roster_->kind_of(group_, now_.member);

  if (const auto pose =
          site_->admit_unit(now_.camp, kind, disc.sample(random_), now_.attempt, random_)) {
    crowd_->units.add(pose->ground());
    units_.emplace_back(kind, pose->x, pose->z, pose->facing);
  } else if (++now_.attempt < job_->definition.operation_limit) {
    return;
  } else if (now_.phase == Phase::filling) {
    if (!now_.roomiest || now_.member > now_.roomiest_held) {
      now_.roomiest = now_.camp;
      now_.roomiest_held = now_.member;
    }
    now_.phase = Phase::striking;
    return;
  }
  now_.attempt = 0;
  if (++now_.member == now_.size) {
    finish_group();
  }
}

void GroupPlacer::strike_camp() {
  if (units_.empty()) {
    move_on();
  } else {
    units_.pop_back();
    crowd_->units.remove_newest();
  }
}

void GroupPlacer::move_on() {
  if (++now_.tries < tries_allowed_) {
    now_.phase = Phase::seeking;
    now_.attempt = 0;
  } else if (now_.roomiest) {
    pitch(*now_.roomiest, Phase::settling);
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
    crowd_->centres.add(centre);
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
