#pragma once

#include <vector>

#include "src/web/ask.hpp"
#include "src/web/read_model.hpp"

namespace populace {

/// Asks the service for the definitions of those of the listed spawners that are new to the model,
/// or may have changed.
void refresh_displays(const AskService& ask, SharedReadModel& shared_model,
                      const std::vector<SpawnerInfo>& listed);

}  // namespace populace
