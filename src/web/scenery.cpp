#include "src/web/scenery.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "messages/json/write.hpp"
#include "src/garrison/town_map.hpp"
#include "src/web/history.hpp"
#include "src/web/packing.hpp"

namespace populace {

struct MaskView {
  double x = 0;
  double z = 0;
  double across = 0;  ///< on the ground
  double along = 0;
  std::size_t width = 0;  ///< in pixels
  std::size_t height = 0;
  std::vector<std::int64_t> no_go{};
  std::string pixels{};  ///< packed
};
BOOST_DESCRIBE_STRUCT(MaskView, (), (x, z, across, along, width, height, no_go, pixels))

struct TerrainView {
  std::vector<Polygon> no_go{};
  std::optional<MaskView> mask{};
  std::vector<std::vector<double>> buildings{};  ///< x, z and radius
  std::vector<Town> towns{};
};
BOOST_DESCRIBE_STRUCT(TerrainView, (), (no_go, mask, buildings, towns))

namespace {

MaskView view_of_mask(const Mask& mask) {
  const auto& image = *mask.loaded;
  const auto stride = (std::max(image.width, image.height) - 1) / Scenery::longest_mask_side + 1;
  std::string pixels;
  for (std::size_t row = 0; row < image.height; row += stride) {
    for (std::size_t column = 0; column < image.width; column += stride) {
      pixels += static_cast<char>(image.pixels[row * image.width + column]);
    }
  }
  return {.x = mask.x,
          .z = mask.z,
          .across = mask.cell * static_cast<double>(image.width),
          .along = mask.cell * static_cast<double>(image.height),
          .width = (image.width + stride - 1) / stride,
          .height = (image.height + stride - 1) / stride,
          .no_go = mask.no_go,
          .pixels = pack_for_page(pixels)};
}

}  // namespace

Scenery::Scenery(std::string title, const SpawnerOptions& world)
    : view_{.title = std::move(title), .night = night_phase(world.clock)},
      terrains_{world.terrain} {
  for (const auto& zone : world.zones) {
    view_.zones.push_back({.name = zone.name,
                           .polygon = zone.polygon,
                           .side = zone.side,
                           .terrain = zone.terrain ? terrains_.size() : 0});
    if (zone.terrain) {
      terrains_.push_back(*zone.terrain);
    }
  }
}

std::string Scenery::json() const { return json_text(view_, Omit::empty); }

std::string Scenery::terrain_json(std::size_t index) const {
  const SpawnerOptions alone{.terrain = terrains_.at(index)};
  const auto& terrain = alone.terrain;
  const ZoneTerrains terrains{alone};
  TerrainView view{.no_go = terrain.no_go, .towns = TownMap{alone, terrains}.all_towns()};
  if (terrain.mask) {
    view.mask = view_of_mask(*terrain.mask);
  }
  if (terrain.loaded_buildings) {
    for (const auto& [x, z, radius] : *terrain.loaded_buildings) {
      view.buildings.push_back({x, z, radius});
    }
  }
  return json_text(view, Omit::empty);
}

}  // namespace populace
