#pragma once

#include <filesystem>
#include <populace/error.hpp>
#include <populace/options.hpp>
#include <vector>

#include "src/import/report.hpp"

namespace populace {

/// What every importer makes. The masks of its zones are `loaded`, and have no file yet.
struct ImportedWorld {
  SpawnerOptions options{};
  ImportReport report{};
  std::vector<std::filesystem::path> sources{};  ///< every file that was read
};

/// Validates the world, then writes it to `output` with its masks in a folder beside it. No file
/// takes its place before all are written.
Expected<void> write_imported_world(const ImportedWorld& world,
                                    const std::filesystem::path& output);

}  // namespace populace
