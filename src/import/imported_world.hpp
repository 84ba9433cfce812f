#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <populace/error.hpp>
#include <populace/limits.hpp>
#include <populace/options.hpp>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "src/import/report.hpp"

namespace populace {

/// Takes a valid spawner and its JSON, which may hold more, such as a `preset`.
using SpawnerSink = std::function<void(const SpawnerDefinition& spawner, std::string_view json)>;

/// What every importer makes. The masks of its zones are `loaded`, and have no file yet.
struct ImportedWorld {
  SpawnerOptions options{};
  ImportReport report{};
  std::vector<std::filesystem::path> sources{};  ///< every file that was read

  /// Gives those that follow the `populations`, one at a time, so that millions need not be held.
  std::function<void(const SpawnerSink&)> more_spawners{};
};

struct SpawnerTotals {
  std::int64_t spawners = 0;
  std::int64_t entities = 0;
  std::set<std::string> zones{};
};

/// Validates the world, then writes it to `output` with its masks in a folder beside it. Spawners
/// that would take it past `file_bytes` go to files that it includes. No file takes its place
/// before all are written.
Expected<SpawnerTotals> write_imported_world(const ImportedWorld& world,
                                             const std::filesystem::path& output,
                                             std::size_t file_bytes = limits::file_bytes);

}  // namespace populace
