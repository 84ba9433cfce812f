#pragma once

#include <filesystem>
#include <vector>

#include "src/import/report.hpp"
#include "src/import/source_errors.hpp"

namespace populace::rathena {

struct LoadList {
  std::vector<std::filesystem::path> scripts{};  ///< that the server would load, in its order
  std::vector<std::filesystem::path> lists{};    ///< the .conf files that were read
};

/// Whether its name ends in .conf.
bool is_load_list(const std::filesystem::path& file);

/// Follows the `npc:`, `delnpc:` and `import:` lines of a .conf file, or Hercules's lists. Like the
/// server, it warns of a file that is missing and goes on.
LoadList read_load_list(const std::filesystem::path& file, SourceErrors& errors,
                        ImportReport& notes);

}  // namespace populace::rathena
