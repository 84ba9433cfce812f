#include "src/config/terrain_files.hpp"

#include <sstream>
#include <string>
#include <utility>

#include "src/config/buildings_file.hpp"
#include "src/config/mask_file.hpp"
#include "src/config/read_file.hpp"

namespace populace {
namespace {

template <class T, class Cache>
std::shared_ptr<const T> load_once(Expected<T> (*load)(const std::filesystem::path&),
                                   const std::filesystem::path& file, Cache& cache,
                                   const FieldPath& path, Problems& problems) {
  const auto [entry, fresh] = cache.try_emplace(file_identity(file));
  auto& loaded = entry->second;
  if (fresh) {
    loaded = load(file).map([](T&& value) { return std::make_shared<const T>(std::move(value)); });
  }
  if (loaded) {
    return *loaded;
  }
  std::istringstream lines{loaded.error().message};
  for (std::string line; std::getline(lines, line);) {
    report(problems, path, line);
  }
  return nullptr;
}

}  // namespace

void TerrainFiles::load(TerrainDefinition& terrain, const std::filesystem::path& folder,
                        const FieldPath& path, Problems& problems) {
  if (terrain.mask && !was_misread(problems, (path / "mask" / "image").text())) {
    terrain.mask->loaded = load_once(load_mask, folder / terrain.mask->image, masks_,
                                     path / "mask" / "image", problems);
  }
  if (!terrain.buildings.empty()) {
    terrain.loaded_buildings = load_once(load_buildings, folder / terrain.buildings, buildings_,
                                         path / "buildings", problems);
  }
}

}  // namespace populace
