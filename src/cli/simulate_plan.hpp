#pragma once

#include "src/cli/simulate.hpp"
#include "src/simulate/simulation.hpp"

namespace populace {

/// Reads and checks all that a run needs, and sees that no output would replace an input.
Expected<SimulationPlan> plan_from(const SimulateArguments& arguments, const Console& console);

}  // namespace populace
