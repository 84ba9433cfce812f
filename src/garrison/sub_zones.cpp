#include "src/garrison/sub_zones.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "src/garrison/tuning.hpp"

namespace populace {
namespace {

double sub_zone_radius(double job_radius, std::int64_t count) {
  return count > 1 ? job_radius * std::sqrt(tuning::sub_zone_cover / static_cast<double>(count))
                   : job_radius;
}

std::int64_t plots_per_side(const SubZones::Wanted& wanted) {
  const auto groups_each = wanted.groups / std::max<std::int64_t>(wanted.count, 1);
  return 1 + static_cast<std::int64_t>(
                 std::sqrt(static_cast<double>(groups_each) / tuning::groups_per_plot));
}

/// Any point of the plot's square, or else of its disc.
Vec2 rough_sample(const Plot& plot, Random& random) {
  if (!plot.square) {
    return plot.disc.sample(random);
  }
  const auto& [min, max] = *plot.square;
  return {.x = random.between(min.x, max.x), .z = random.between(min.z, max.z)};
}

}  // namespace

// Only a plot that has weight is sampled, so part of its square lies in its disc.
Vec2 Plot::sample(Random& random) const {
  while (true) {
    if (const auto point = rough_sample(*this, random); disc.contains(point)) {
      return point;
    }
  }
}

SubZones::SubZones(const Site& site, Wanted wanted, Random random)
    : site_{&site},
      wanted_{wanted},
      random_{random},
      radius_{sub_zone_radius(site.disc().radius, wanted.count)},
      plots_per_side_{plots_per_side(wanted)},
      centres_{radius_ * tuning::sub_zone_separation, wanted.count},
      discs_left_{wanted.count > 1 ? wanted.count : 0} {
  if (discs_left_ == 0) {
    discs_.push_back(site.disc());
  }
}

void SubZones::step() {
  if (!centres_.ready()) {
    centres_.prepare_step();
  } else if (is_weighing()) {
    probe();
  } else {
    try_centre();
  }
}

void SubZones::try_centre() {
  const Vec2 centre = random_.in_disc(site_->disc().centre, site_->disc().radius - radius_);
  if (site_->is_allowed(centre) &&
      centres_.is_clear(centre, radius_ * tuning::sub_zone_separation)) {
    centres_.add(centre);
    discs_.push_back({.centre = centre, .radius = radius_});
    attempt_ = 0;
    --discs_left_;
  } else if (++attempt_ == wanted_.operation_limit) {
    attempt_ = 0;
    discs_left_ = ++unplaced_ < tuning::most_unplaced_sub_zones ? discs_left_ - 1 : 0;
  }
}

bool SubZones::is_weighing() const {
  return probes_ < std::ssize(discs_) * plots_per_side_ * plots_per_side_ * tuning::weighing_probes;
}

void SubZones::probe() {
  const auto place = probes_++ / tuning::weighing_probes;
  if (place == std::ssize(weight_so_far_)) {
    weight_so_far_.push_back(place == 0 ? 0 : weight_so_far_.back());
  }
  const auto plot = plot_at(place);
  const auto point = rough_sample(plot, random_);
  weight_so_far_.back() += plot.disc.contains(point) && site_->is_usable(point) ? 1 : 0;
}

Plot SubZones::plot_at(std::int64_t place) const {
  if (plots_per_side_ == 1) {
    return {.disc = discs_[place]};
  }
  const auto column = place % plots_per_side_;
  const auto row = place / plots_per_side_ % plots_per_side_;
  const auto& disc = discs_[place / plots_per_side_ / plots_per_side_];
  const double side = 2 * radius_ / static_cast<double>(plots_per_side_);
  const Vec2 corner{.x = disc.bounds().min.x + side * static_cast<double>(column),
                    .z = disc.bounds().min.z + side * static_cast<double>(row)};
  return {.disc = disc,
          .square = Box{.min = corner, .max = {.x = corner.x + side, .z = corner.z + side}}};
}

Plot SubZones::home_of(std::int64_t group) const {
  if (discs_.empty() || weight_so_far_.back() == 0) {
    return {.disc = site_->disc()};
  }
  // The first groups hold the rare kinds, so they are scattered. Multiples of the golden ratio fill
  // the range from 0 to 1 evenly, however few they are.
  const double turns = group < tuning::scattered_groups
                           ? (static_cast<double>(group) + 0.5) * std::numbers::phi
                           : static_cast<double>(group - tuning::scattered_groups) /
                                 static_cast<double>(wanted_.groups - tuning::scattered_groups);
  const double pick = (turns - std::floor(turns)) * weight_so_far_.back();
  return plot_at(std::ranges::upper_bound(weight_so_far_, pick) - weight_so_far_.begin());
}

}  // namespace populace
