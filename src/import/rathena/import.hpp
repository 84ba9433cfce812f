#pragma once

#include <filesystem>
#include <populace/error.hpp>
#include <vector>

#include "src/import/imported_world.hpp"
#include "src/import/rathena/dialect.hpp"

namespace populace::rathena {

struct Sources {
  std::vector<std::filesystem::path> scripts{};     ///< .conf load lists, scripts or folders
  std::vector<std::filesystem::path> map_caches{};  ///< later ones win
  Dialect dialect = Dialect::rathena;
};

/// Makes a spawner of each `monster` and `boss_monster` line. The error has a "FILE:LINE: CAUSE"
/// for every line that cannot be read.
Expected<ImportedWorld> import_world(const Sources& sources);

}  // namespace populace::rathena
