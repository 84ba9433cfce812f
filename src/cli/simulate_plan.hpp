#pragma once

#include <vector>

#include "src/balancing/parallel_runs.hpp"
#include "src/cli/simulate.hpp"
#include "src/simulate/simulation.hpp"

namespace populace {

/// A plan for the world, and then one for the world that it is compared with. It reads and checks
/// all that they need, prints warnings, and sees that no output would replace an input.
Expected<std::vector<SimulationPlan>> plans_from(const SimulateArguments& arguments,
                                                 const Console& console);

/// For `--seeds` and `--compare`.
Expected<SeedPlan> seed_plan_from(const SimulateArguments& arguments, const SimulationPlan& first);

}  // namespace populace
