#pragma once

#include <populace/garrison.hpp>

#include "src/advice/warning_list.hpp"

namespace populace {

/// Lays the garrison out on open ground, with its nominal amount and radius, and warns if more than
/// a few of its units find no room.
void try_garrison(const GarrisonDefinition& garrison, const FieldPath& path, WarningList& warnings);

}  // namespace populace
