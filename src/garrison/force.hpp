#pragma once

#include <cstdint>
#include <populace/garrison.hpp>
#include <string>

#include "src/placement/random.hpp"

namespace populace {

double draw(const Range& range, Random random);
std::int64_t draw_count(const Range& range, Random random);

/// The size of a job's force, and how it is cut into groups.
struct Force {
  /// Draws the amount. One seed always gives one force.
  static Force drawn(const GarrisonDefinition& definition, Seed seed);

  /// Without extras. The larger groups come first, and no two differ by more than one.
  [[nodiscard]] std::int64_t size_of(std::int64_t group) const {
    return amount / groups + (group < amount % groups ? 1 : 0);
  }

  /// Extras included.
  [[nodiscard]] std::int64_t requested() const { return amount + groups * extras_per_group; }

  std::int64_t amount = 0;
  std::int64_t groups = 0;
  std::int64_t extras_per_group = 0;
};

/// `job-J-group-G`, where `group` counts from 1.
std::string group_name(JobId job, std::size_t group);

}  // namespace populace
