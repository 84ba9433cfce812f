#pragma once

#include <filesystem>
#include <populace/error.hpp>
#include <populace/options.hpp>
#include <string>

namespace populace {

/// Reads a world file with its includes, masks and buildings, and validates the whole. The error
/// has a line "FILE: PATH: CAUSE" for each problem, and is safe to print.
Expected<SpawnerOptions> load_world_file(const std::filesystem::path& file);

/// The text of a world file for people: no defaults, and a line for each zone, population, boss
/// and garrison. Masks and buildings are named, not written.
std::string format_world_file(const SpawnerOptions& options);

}  // namespace populace
