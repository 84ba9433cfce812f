#pragma once

#include <populace/definitions.hpp>
#include <vector>

namespace populace {

/// Names each unnamed population after its zone, kind and place, as in `forest/wolf@10,-20`.
/// Twins are numbered by their contents, so no name depends on the order of the file.
void name_populations(std::vector<SpawnerDefinition>& populations,
                      const std::vector<BossDefinition>& bosses);

}  // namespace populace
