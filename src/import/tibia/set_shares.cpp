#include "src/import/tibia/set_shares.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace populace::tibia {
namespace {

/// The probability that a roll is at most `chance`. A roll is 1 + round(99 v), where v is normal
/// with mean 0.5 and deviation 0.25, and is drawn again while it is outside 0 to 1.
double pass_probability(double chance) {
  const auto normal_below = [](double v) {
    return std::erfc((0.5 - v) / 0.25 / std::numbers::sqrt2) / 2;
  };
  const double highest = std::clamp((chance - 0.5) / 99, 0.0, 1.0);
  return (normal_below(highest) - normal_below(0)) / (normal_below(1) - normal_below(0));
}

}  // namespace

std::vector<WeightedKind> chances_to_shares(std::vector<WeightedKind> members) {
  std::ranges::stable_sort(members, std::greater{}, &WeightedKind::weight);
  double undecided = 100;
  for (auto& member : members) {
    member.weight = undecided * pass_probability(member.weight);
    undecided -= member.weight;
  }
  members.front().weight += undecided;
  return members;
}

}  // namespace populace::tibia
