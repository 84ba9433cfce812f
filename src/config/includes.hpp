#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "src/config/world_part.hpp"

namespace populace {

/// Whether it ends in .json or .jsonc, in any letter case.
bool is_world_file_name(const std::filesystem::path& file);

/// A world file with this text, then each file that it includes, depth first and once each.
/// Problems are in the parts.
std::vector<WorldPart> read_world_parts(const std::filesystem::path& file, std::string text);

}  // namespace populace
