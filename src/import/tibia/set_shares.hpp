#pragma once

#include <populace/definitions.hpp>
#include <vector>

namespace populace::tibia {

/// Takes a set's members with their chances as weights, and gives each its true share in percent.
/// The Forgotten Server rolls for each in turn, likeliest first, on a normal distribution, and
/// spawns the likeliest if every roll fails.
std::vector<WeightedKind> chances_to_shares(std::vector<WeightedKind> members);

}  // namespace populace::tibia
