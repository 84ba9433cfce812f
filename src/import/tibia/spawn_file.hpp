#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <populace/definitions.hpp>
#include <string>
#include <vector>

#include "src/import/report.hpp"
#include "src/import/source_errors.hpp"

namespace populace::tibia {

/// The servers' files look alike, but their rules differ.
enum class Server : std::uint8_t { forgotten, canary, tvp };

struct Tile {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t floor = 0;
};

/// One creature at a time on one tile, or in TVP several around it.
struct SpawnSlot {
  std::string where{};  ///< FILE:LINE
  Server server = Server::forgotten;
  bool npc = false;
  bool is_set = false;  ///< of The Forgotten Server: its creatures' weights are chances to roll
  Tile tile{};
  std::vector<WeightedKind> creatures{};  ///< at least one
  std::int64_t spawntime = 0;             ///< seconds, as written; 0 if missing
  std::int64_t direction = 0;
  std::int64_t amount = 1;
  std::optional<std::int64_t> radius{};  ///< of its group; nothing if unlimited
};

/// Nothing if the file cannot be read, or is another kind of XML, such as a map's houses.
std::optional<std::vector<SpawnSlot>> read_spawn_file(const std::filesystem::path& file,
                                                      SourceErrors& errors, ImportReport& notes);

}  // namespace populace::tibia
