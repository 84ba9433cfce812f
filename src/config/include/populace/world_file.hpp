#pragma once

#include <filesystem>
#include <populace/error.hpp>
#include <populace/options.hpp>

namespace populace {

/// Reads a world file with its includes, presets, masks and buildings, and validates the whole. The
/// error has a line "FILE: PATH: CAUSE" for each problem, and is safe to print. Link
/// `populace::world_file`.
Expected<SpawnerOptions> load_world_file(const std::filesystem::path& file);

}  // namespace populace
