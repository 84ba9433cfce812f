#include "src/garrison/force.hpp"

#include <cmath>
#include <fmt/compile.h>

#include "messages/reserved_names.hpp"

namespace populace {

double draw(const Range& range, Random random) {
  const auto* spread = std::get_if<Spread>(&range);
  if (spread == nullptr) {
    return std::get<double>(range);
  }
  const auto [min, nominal, max, nudge] = *spread;
  return random.between(nominal - nudge * (nominal - min.value_or(nominal)),
                        nominal + nudge * (max.value_or(nominal) - nominal));
}

std::int64_t draw_count(const Range& range, Random random) {
  return std::llround(draw(range, random));
}

Force Force::drawn(const GarrisonDefinition& definition, Seed seed) {
  Force force{.amount = draw_count(definition.amount, Random{seed.with("amount")})};
  const auto largest = definition.group_size.max;
  force.groups = force.amount / largest + (force.amount % largest == 0 ? 0 : 1);
  for (const auto& extra : definition.extras) {
    force.extras_per_group += extra.count;
  }
  return force;
}

std::string group_name(JobId job, std::size_t group) {
  return fmt::format(FMT_COMPILE("{}{}-group-{}"), job_name_prefix, number(job), group);
}

}  // namespace populace
