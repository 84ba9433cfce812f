#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <populace/error.hpp>
#include <populace/terrain.hpp>
#include <set>
#include <string>
#include <vector>

namespace populace::rathena {

/// The shades of a map's mask. Black is what a `Mask` refuses by default.
inline constexpr std::uint8_t blocked_cell = 0;
inline constexpr std::uint8_t free_cell = 255;

using Maps = std::map<std::string, std::shared_ptr<const GreyImage>>;

/// Reads the `wanted` maps from map_cache.dat and .mcache files, of which later ones win. Damage
/// anywhere in a file is an error.
Expected<Maps> load_map_caches(const std::vector<std::filesystem::path>& files,
                               const std::set<std::string>& wanted);

}  // namespace populace::rathena
