#include "src/garrison/kind_assigner.hpp"

#include <algorithm>
#include <cassert>

namespace populace {

KindAssigner::KindAssigner(const GarrisonDefinition& definition, const Force& force, Random random)
    : definition_{&definition}, force_{force}, random_{random}, counts_(definition.kinds.size()) {
  assigned_.reserve(force.amount);
  sum_weights();
  std::int64_t extras = 0;
  for (const auto& extra : definition.extras) {
    extras += extra.count;
    extras_so_far_.push_back(extras);
  }
}

void KindAssigner::step() {
  const auto kind = next_kind();
  ++counts_[kind];
  assigned_.push_back(static_cast<std::uint32_t>(kind));
}

const std::string& KindAssigner::kind_of(std::int64_t group, std::int64_t member) const {
  // A member that a smaller group lacks would lie past the end of `assigned_`.
  const auto position = member * force_.groups + group;
  if (position < force_.amount) {
    return definition_->kinds[assigned_[position]].kind;
  }
  const auto extra = std::ranges::upper_bound(extras_so_far_, member - force_.size_of(group));
  return definition_->extras[extra - extras_so_far_.begin()].kind;
}

std::size_t KindAssigner::next_kind() {
  for (; next_required_ < counts_.size(); ++next_required_) {
    if (counts_[next_required_] < definition_->kinds[next_required_].min) {
      return next_required_;
    }
  }
  // A valid template has kinds for its whole amount, so the second draw at the latest finds one.
  while (true) {
    assert(weight_so_far_.back() > 0);
    const double pick = random_.between(0, weight_so_far_.back());
    const std::size_t kind =
        std::ranges::upper_bound(weight_so_far_, pick) - weight_so_far_.begin();
    if (!is_full(kind)) {
      return kind;
    }
    sum_weights();
  }
}

bool KindAssigner::is_full(std::size_t kind) const {
  const auto& max = definition_->kinds[kind].max;
  return max && counts_[kind] >= *max;
}

void KindAssigner::sum_weights() {
  weight_so_far_.clear();
  double sum = 0;
  for (std::size_t kind = 0; kind < counts_.size(); ++kind) {
    sum += is_full(kind) ? 0 : definition_->kinds[kind].weight;
    weight_so_far_.push_back(sum);
  }
}

}  // namespace populace
