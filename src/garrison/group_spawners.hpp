#pragma once

#include "src/garrison/effects.hpp"

namespace populace {

/// A completed job's groups as ordinary spawners, with one point for each unit.
GarrisonSpawn spawners_of(const JobRow& job);

GarrisonDespawn spawner_names_of(const JobRow& job);

}  // namespace populace
