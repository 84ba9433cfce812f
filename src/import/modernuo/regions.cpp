#include "src/import/modernuo/regions.hpp"

#include <nlohmann/json.hpp>

namespace populace::modernuo {

Regions read_regions(const std::filesystem::path& file, SourceErrors& errors) {
  JsonSource source{file, errors};
  Regions regions;
  for (const auto& item : source.items("a list of regions")) {
    const JsonField region{source, item};
    if (!region.is_object()) {
      region.refuse("a region");
    } else if (region["Name"]) {
      std::vector<TileRectangle> area;
      for (const auto& part : region["Area"].list()) {
        if (const auto rectangle = read_rectangle(part); rectangle.tiles() > 0) {
          area.push_back(rectangle);
        }
      }
      if (!area.empty()) {
        regions[{read_map_name(region["Map"]), region["Name"].text()}] = std::move(area);
      }
    }
  }
  return regions;
}

}  // namespace populace::modernuo
