#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <populace/time.hpp>
#include <string>
#include <vector>

#include "src/import/modernuo/values.hpp"
#include "src/import/report.hpp"
#include "src/import/source_errors.hpp"

namespace populace::modernuo {

enum class SpawnerType : std::uint8_t { plain, region, proximity };

struct Entry {
  std::string name{};
  std::int64_t probability = 100;
  std::int64_t max_count = 1;
  std::string properties{};
  std::string parameters{};
};

/// A spawner as ModernUO's file gives it.
struct SpawnerRecord {
  std::string where{};  ///< FILE:LINE
  SpawnerType type = SpawnerType::plain;
  std::string guid{};  ///< in lower case; empty if it has none
  std::string name{};
  std::string map{};
  Location location{};
  std::int64_t count = 0;
  Duration min_delay{};
  Duration max_delay{};
  std::int64_t team = 0;
  std::optional<std::int64_t> home_range{};
  std::optional<TileRectangle> bounds{};
  std::string region{};
  std::int64_t walking_range = 0;
  std::int64_t trigger_range = 0;
  std::vector<Entry> entries{};
};

std::vector<SpawnerRecord> read_spawner_file(const std::filesystem::path& file,
                                             SourceErrors& errors, ImportReport& notes);

}  // namespace populace::modernuo
