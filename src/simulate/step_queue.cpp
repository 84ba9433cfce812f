#include "src/simulate/step_queue.hpp"

namespace populace {

StepQueue::StepQueue(const Scenario& scenario) {
  for (const auto& step : scenario) {
    entries_.push({.due = step.at, .index = step.index, .step = &step});
  }
}

std::optional<Time> StepQueue::next_time() const {
  return entries_.empty() ? std::nullopt : std::optional{entries_.top().due};
}

const ScenarioStep* StepQueue::take_due(Time now) {
  if (entries_.empty() || entries_.top().due > now) {
    return nullptr;
  }
  const auto [due, index, step] = entries_.top();
  entries_.pop();
  if (step->every && due + *step->every <= step->until.value_or(Time::max())) {
    entries_.push({.due = due + *step->every, .index = index, .step = step});
  }
  return step;
}

}  // namespace populace
