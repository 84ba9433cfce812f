#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "src/import/modernuo/values.hpp"
#include "src/import/source_errors.hpp"

namespace populace::modernuo {

/// The rectangles of each region that has any tiles, by its map and its name.
using Regions = std::map<std::pair<std::string, std::string>, std::vector<TileRectangle>>;

/// Reads a regions.json. Of two regions with one name on one map, the later counts.
Regions read_regions(const std::filesystem::path& file, SourceErrors& errors);

}  // namespace populace::modernuo
