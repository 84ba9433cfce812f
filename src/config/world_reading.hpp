#pragma once

#include <filesystem>
#include <populace/error.hpp>
#include <populace/options.hpp>
#include <vector>

#include "messages/problems.hpp"
#include "src/config/world_sources.hpp"

namespace populace {

struct FileProblem {
  std::filesystem::path file{};
  Problem problem{};
};

/// All that reading a world's files showed.
struct WorldReading {
  SpawnerOptions world{};  ///< valid only if there are no `errors`
  std::vector<FileProblem> errors{};
  WorldSources sources{};
};

/// As `load_world_file`, for those who need each error apart. It fails only if `file` itself cannot
/// be read.
Expected<WorldReading> read_world(const std::filesystem::path& file);

/// An `invalid_argument` error with one "FILE: PATH: CAUSE" line for each.
Error joined_errors(const std::vector<FileProblem>& errors);

}  // namespace populace
