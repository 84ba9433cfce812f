#pragma once

#include <cstdint>
#include <populace/options.hpp>
#include <vector>

namespace populace::bench {

/// For every 1,000 units: the ground of a 2,000 m radius, 30% of it under one lake, and 2,000
/// buildings in eight clusters of 250 m radius on the shore. Its one template fills that radius.
SpawnerOptions lakeside(std::int64_t units);

/// Villages of 250 buildings and a tenth as many lone farms, at one density for any `count`.
std::vector<Building> countryside(std::int64_t count);

/// How the all-pairs sampler tests one pair.
enum class PairTest : std::uint8_t {
  plain,  ///< compares the distance
  tuned,  ///< compares its square, and so takes no root
};

/// Places the template of `lakeside` by the same rules as populace, testing each candidate against
/// every building, group and unit. Answers how many units it placed.
std::int64_t place_by_all_pairs(const SpawnerOptions& scene, std::uint64_t seed, PairTest test);

}  // namespace populace::bench
