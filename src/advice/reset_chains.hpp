#pragma once

#include <populace/definitions.hpp>
#include <vector>

#include "src/advice/warning_list.hpp"

namespace populace {

/// Warns of a spawner that waits for a flag which the same `reset_on` clears from another zone or
/// instance. Only the resets of one are a single step, so it may spawn before the flag is cleared.
void review_reset_chains(const std::vector<SpawnerDefinition>& spawners, const FieldPath& path,
                         WarningList& warnings);

}  // namespace populace
