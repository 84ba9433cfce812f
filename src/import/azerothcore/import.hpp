#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <populace/error.hpp>
#include <set>
#include <string>
#include <vector>

#include "src/import/imported_world.hpp"

namespace populace::azerothcore {

struct Sources {
  std::vector<std::filesystem::path> dumps{};  ///< files, or folders of .sql and .sql.gz files
  std::optional<std::filesystem::path> holidays{};
  std::set<std::uint32_t> dungeons{};  ///< the maps that have instances
  std::string time_zone = "UTC";       ///< of the events' times and the holidays' dates
};

/// Makes a world of the spawns, pools, events and links in a dump of AzerothCore's or TrinityCore's
/// world database. The error has a "FILE:LINE: CAUSE" for each fault.
Expected<ImportedWorld> import_world(const Sources& sources);

}  // namespace populace::azerothcore
