#pragma once

#include <filesystem>
#include <populace/error.hpp>
#include <vector>

#include "src/config/world_part.hpp"

namespace populace {

/// Whether it ends in .json or .jsonc, in any letter case.
bool is_world_file_name(const std::filesystem::path& file);

/// A world file, then each file that it includes, depth first and once each. It fails only if the
/// first cannot be read at all; other problems are in the parts.
Expected<std::vector<WorldPart>> read_world_parts(const std::filesystem::path& file);

}  // namespace populace
