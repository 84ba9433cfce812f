#include "src/garrison/sub_zones.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "src/garrison/tuning.hpp"

namespace populace {

SubZones::SubZones(const Site& site, std::int64_t count, std::int64_t operation_limit,
                   Random random)
    : site_{&site},
      operation_limit_{operation_limit},
      random_{random},
      radius_{site.disc().radius *
              std::sqrt(tuning::sub_zone_cover /
                        static_cast<double>(std::max<std::int64_t>(count, 1)))},
      wanted_{count > 1 ? count : 0},
      centres_{radius_ * tuning::sub_zone_separation, count} {}

void SubZones::step() {
  if (!centres_.ready()) {
    centres_.prepare_step();
  } else if (probes_left_ > 0) {
    --probes_left_;
    weight_so_far_.back() += site_->is_usable(discs_.back().sample(random_)) ? 1 : 0;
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
    weight_so_far_.push_back(weight_so_far_.empty() ? 0 : weight_so_far_.back());
    probes_left_ = tuning::weighing_probes;
    attempt_ = 0;
    --wanted_;
  } else if (++attempt_ == operation_limit_) {
    attempt_ = 0;
    wanted_ = ++homeless_ < tuning::homeless_sub_zones ? wanted_ - 1 : 0;
  }
}

Disc SubZones::home_of(std::int64_t group) const {
  if (discs_.empty() || weight_so_far_.back() == 0) {
    return site_->disc();
  }
  // Multiples of the golden ratio fill the range from 0 to 1 evenly, however few they are.
  const double turns = (static_cast<double>(group) + 0.5) * std::numbers::phi;
  const double pick = (turns - std::floor(turns)) * weight_so_far_.back();
  return discs_[std::ranges::upper_bound(weight_so_far_, pick) - weight_so_far_.begin()];
}

}  // namespace populace
