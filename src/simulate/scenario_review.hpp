#pragma once

#include <cstdint>

#include "messages/problems.hpp"
#include "src/simulate/declarations.hpp"
#include "src/simulate/scenario.hpp"

namespace populace {

/// What shows only when a scenario is set beside its world and the length of its run.
struct ScenarioReview {
  static constexpr std::int64_t most_repeats = 100'000'000;

  Problems errors{};
  Problems warnings{};  ///< of names that nothing has, which may be meant
};

/// Only for a scenario with `hunt` or `expect` need anything be declared.
ScenarioReview review_scenario(const Scenario& scenario, const Declarations& declared, Time end);

/// Whether it has `hunt` or `expect`.
bool has_balancing_commands(const Scenario& scenario);

}  // namespace populace
