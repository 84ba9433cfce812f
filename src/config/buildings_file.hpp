#pragma once

#include <filesystem>
#include <populace/error.hpp>
#include <populace/terrain.hpp>
#include <vector>

namespace populace {

/// Reads a table with the columns `x`, `z` and optionally `radius`. The error has a line
/// "FILE: line N: CAUSE" for each bad row.
Expected<std::vector<Building>> load_buildings(const std::filesystem::path& file);

}  // namespace populace
