#pragma once

#include <filesystem>
#include <optional>
#include <populace/error.hpp>
#include <vector>

#include "src/import/imported_world.hpp"

namespace populace::modernuo {

struct Sources {
  std::vector<std::filesystem::path> spawners{};  ///< files, or folders; later ones win
  std::optional<std::filesystem::path> regions{};
};

/// Makes a spawner of each of ModernUO's that no later one replaces. The error has a
/// "FILE:LINE: CAUSE" for each fault.
Expected<ImportedWorld> import_world(const Sources& sources);

}  // namespace populace::modernuo
