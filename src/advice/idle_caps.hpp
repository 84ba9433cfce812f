#pragma once

#include <populace/options.hpp>

#include "src/advice/warning_list.hpp"

namespace populace {

/// Warns of caps that hold none of the world's spawners back.
void review_caps(const SpawnerOptions& world, WarningList& warnings);

}  // namespace populace
