#pragma once

#include <populace/definitions.hpp>
#include <vector>

namespace populace {

/// Makes one of the kinds that have the same name, as a spawner may list each only once. Weights
/// and maxima add up; the first keeps its place and its appearance.
std::vector<WeightedKind> merge_kinds(const std::vector<WeightedKind>& kinds);

}  // namespace populace
