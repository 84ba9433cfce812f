#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <populace/options.hpp>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "messages/problems.hpp"
#include "src/config/terrain_files.hpp"
#include "src/config/written_spawner.hpp"

namespace populace {

/// The top level of a world file.
struct WorldFileFields : SpawnerOptions {
  std::vector<std::string> include{};  ///< files, and folders of them
  std::map<std::string, WrittenSpawner> presets{};
};
BOOST_DESCRIBE_STRUCT(WorldFileFields, (SpawnerOptions), (include, presets))

/// A spawner that names presets.
struct PresetUse {
  std::size_t spawner = 0;  ///< in its file's `populations`
  PresetNames names{};
  SpawnerFieldSet given{};  ///< its own fields
};

/// What one file says, before its includes are followed and its values checked.
struct WorldPart {
  std::filesystem::path file{};
  std::string_view section{};  ///< the path to `fields` in an appsettings.json; else empty
  WorldFileFields fields{};
  std::set<std::string_view> given{};  ///< the top-level fields that it does not leave out
  std::vector<PresetUse> preset_uses{};
  bool parsed = false;
  Problems problems{};
};

WorldPart read_world_part(const std::filesystem::path& file, std::string text,
                          TerrainFiles& terrain_files);

}  // namespace populace
