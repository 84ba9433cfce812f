#pragma once

#include <compare>
#include <cstddef>
#include <functional>
#include <optional>
#include <queue>
#include <vector>

#include "src/simulate/scenario.hpp"

namespace populace {

/// Gives out a scenario's steps and their repeats by time, and within one instant in the order of
/// the file. It holds one entry for each step, however often that repeats.
class StepQueue {
 public:
  /// `scenario` must outlive it.
  explicit StepQueue(const Scenario& scenario);

  [[nodiscard]] std::optional<Time> next_time() const;
  /// The next step that is due by `now`, or null.
  const ScenarioStep* take_due(Time now);

 private:
  struct Entry {
    Time due{};
    std::size_t index = 0;
    const ScenarioStep* step = nullptr;

    auto operator<=>(const Entry&) const = default;
  };

  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> entries_;
};

}  // namespace populace
