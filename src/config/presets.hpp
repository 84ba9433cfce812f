#pragma once

#include <vector>

#include "src/config/inheritance.hpp"
#include "src/config/world_part.hpp"

namespace populace {

/// Gives the spawners of all parts the fields of their presets, which may stand in any part.
/// Problems go to the part in which they were written.
Inheritance apply_presets(std::vector<WorldPart>& parts);

}  // namespace populace
