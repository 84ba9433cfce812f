#pragma once

#include <populace/definitions.hpp>
#include <set>
#include <string_view>
#include <vector>

namespace populace {

/// The flags that spawners set when they are cleared, but that none can set first: each such
/// spawner waits for one of them itself. Any other flag is taken to be the game's to set.
std::set<std::string_view> find_deadlocked_flags(const std::vector<SpawnerDefinition>& spawners);

}  // namespace populace
