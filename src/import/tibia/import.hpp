#pragma once

#include <filesystem>
#include <populace/error.hpp>
#include <vector>

#include "src/import/imported_world.hpp"

namespace populace::tibia {

/// Makes a spawner of each slot in the spawn files of The Forgotten Server, Canary or TVP. `paths`
/// are files, or folders of .xml files. The error has a "FILE:LINE: CAUSE" for each fault.
Expected<ImportedWorld> import_world(const std::vector<std::filesystem::path>& paths);

}  // namespace populace::tibia
