#pragma once

#include <filesystem>
#include <optional>
#include <populace/error.hpp>
#include <vector>

#include "src/import/imported_world.hpp"

namespace populace::tiled {

struct Sources {
  std::vector<std::filesystem::path> maps{};  ///< files, or folders of .tmx and .tmj files
  std::optional<std::filesystem::path> mapping{};
};

/// Makes a zone of each map, and a spawner of each object of that class. The error has a
/// "FILE:LINE: CAUSE" for each fault.
Expected<ImportedWorld> import_world(const Sources& sources);

}  // namespace populace::tiled
