#pragma once

#include <cstdint>
#include <functional>
#include <populace/placement_policy.hpp>
#include <utility>

namespace populace {

/// A placement policy made from a lambda, which counts how often it is asked.
class FunctionPolicy : public SpawnPlacementPolicy {
 public:
  using Function = std::function<std::optional<Pose>(const PlacementCandidate&)>;

  explicit FunctionPolicy(Function function) : function_{std::move(function)} {}

  std::optional<Pose> place(const PlacementCandidate& candidate) override {
    ++calls_;
    return function_(candidate);
  }

  [[nodiscard]] std::int64_t calls() const { return calls_; }

 private:
  Function function_;
  std::int64_t calls_ = 0;
};

}  // namespace populace
