#pragma once

#include "src/simulate/deployment.hpp"
#include "src/simulate/hunting/hunts.hpp"
#include "src/simulate/scenario.hpp"

namespace populace {

/// Carries out any step but an `expect`, in the service or in the world. Removals take effect at
/// the next poll. Only a `hunt` needs `hunts`.
Outcome play_step(const ScenarioStep& step, Deployment& deployment, Hunts* hunts);

}  // namespace populace
