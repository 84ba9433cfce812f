#pragma once

#include <populace/definitions.hpp>
#include <vector>

namespace populace {

/// Names each unnamed population after its zone, `kind` and place, as in `forest/wolf@10,-20`.
/// Twins are numbered: one that equals a `running` population keeps that one's name, and the rest
/// go by their contents. So no name depends on the order of the file or on a line added to it.
void name_populations(std::vector<SpawnerDefinition>& populations,
                      const std::vector<BossDefinition>& bosses,
                      const std::vector<const SpawnerDefinition*>& running = {});

}  // namespace populace
