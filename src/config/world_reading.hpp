#pragma once

#include <filesystem>
#include <populace/error.hpp>
#include <populace/options.hpp>
#include <string>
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
  std::vector<std::filesystem::path> files{};  ///< the world files, and their masks and buildings
};

/// As `load_world_file`, for those who need each error apart. It fails only if `file` itself cannot
/// be read.
Expected<WorldReading> read_world(const std::filesystem::path& file);

/// Fails as `load_world_file` does, with one "FILE: PATH: CAUSE" line for each error.
Expected<WorldReading> read_valid_world(const std::filesystem::path& file);

/// As `load_world_file`, if `file` held this text.
Expected<SpawnerOptions> load_world_text(std::string text, const std::filesystem::path& file);

}  // namespace populace
