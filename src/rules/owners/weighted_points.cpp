#include "src/rules/owners/weighted_points.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace populace {

WeightedPoints::WeightedPoints(const std::vector<SpawnPoint>& points)
    : sums_{0}, tree_(points.size() + 1), entities_(points.size()) {
  constexpr double heaviest_as = 0x1p36;  // leaves room for the sum of a hundred million
  const double heaviest = std::ranges::max_element(points, {}, &SpawnPoint::weight)->weight;
  for (const auto& point : points) {
    const double scaled =
        std::max(point.weight / heaviest * heaviest_as, point.weight > 0 ? 1.0 : 0);
    sums_.push_back(sums_.back() + static_cast<std::uint64_t>(scaled));
  }
  for (std::uint32_t point = 0; point < points.size(); ++point) {
    set_free(point, true);
  }
}

void WeightedPoints::count_entity(std::uint32_t point, std::int32_t change) {
  const bool was_free = entities_[point] == 0;
  entities_[point] += change;
  if (was_free != (entities_[point] == 0)) {
    set_free(point, !was_free);
  }
}

std::uint32_t WeightedPoints::draw_free(std::span<const std::uint32_t> excluded,
                                        Random& random) const {
  auto total = free_weight_before(entities_.size());
  for (const auto point : excluded) {
    total -= weight_of(point);
  }
  auto roll = random.below(total);
  for (const auto point : excluded) {
    roll += free_weight_before(point) <= roll ? weight_of(point) : 0;
  }
  std::size_t point = 0;
  for (auto step = std::bit_floor(tree_.size()); step > 0; step /= 2) {
    if (point + step < tree_.size() && tree_[point + step] <= roll) {
      point += step;
      roll -= tree_[point];
    }
  }
  return static_cast<std::uint32_t>(point);
}

std::uint32_t WeightedPoints::draw_any(Random& random) const {
  const auto after = std::ranges::upper_bound(sums_, random.below(sums_.back()));
  return static_cast<std::uint32_t>(after - sums_.begin() - 1);
}

std::uint64_t WeightedPoints::free_weight_before(std::size_t point) const {
  std::uint64_t sum = 0;
  for (auto node = point; node > 0; node &= node - 1) {
    sum += tree_[node];
  }
  return sum;
}

void WeightedPoints::set_free(std::uint32_t point, bool free) {
  const auto weight = weight_of(point);
  if (weight == 0) {
    return;
  }
  free ? ++free_points_ : --free_points_;
  for (std::size_t node = point + 1; node < tree_.size(); node += node & (~node + 1)) {
    tree_[node] = free ? tree_[node] + weight : tree_[node] - weight;
  }
}

}  // namespace populace
