#pragma once

#include <span>

#include "src/garrison/effects.hpp"

namespace populace {

/// Groups of a completed job as ordinary spawners, with one point for each unit.
GarrisonSpawn spawners_of(const JobRow& job, std::span<const Group> groups);

}  // namespace populace
