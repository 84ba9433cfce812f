#pragma once

#include "src/simulate/deployment.hpp"
#include "src/simulate/scenario.hpp"

namespace populace {

/// Carries out one step, in the service or in the world. Removals take effect at the next poll.
Outcome play_step(const ScenarioStep& step, Deployment& deployment);

}  // namespace populace
