#include <fmt/core.h>
#include <populace/limits.hpp>

#include "src/rules/validation/checks.hpp"

namespace populace {
namespace {

void check_mask(Checker& check, const Mask& mask, const FieldPath& path) {
  check.place(mask, path);
  check.positive(mask.cell, limits::coordinate, path / "cell");
  for (std::size_t i = 0; i < mask.no_go.size(); ++i) {
    check.whole(mask.no_go[i], 0, 255, (path / "no_go")[i]);
  }
  if (!check.require(mask.loaded != nullptr, path / "image",
                     "is not loaded: read it through a world file, or set Mask::loaded")) {
    return;
  }
  const auto& [width, height, pixels] = *mask.loaded;
  if (pixels.empty() || width == 0 || pixels.size() % width != 0 ||
      pixels.size() / width != height) {
    check.fail(path / "image",
               fmt::format("must have width x height pixels, and at least one, but has {} for "
                           "{} x {}",
                           pixels.size(), width, height));
  }
}

void check_building(Checker& check, const Building& building, const FieldPath& path) {
  check.place(building, path);
  check.distance(building.radius, path / "radius");
}

void check_town(Checker& check, const TownDefinition& town, const FieldPath& path) {
  check.named(town.name, path / "name");
  check.place(town, path);
  check.distance(town.radius, path / "radius");
}

}  // namespace

void check_terrain(Checker& check, const TerrainDefinition& terrain, const FieldPath& path) {
  check_each(check, terrain.no_go, path / "no_go", check_polygon);
  if (terrain.mask) {
    check_mask(check, *terrain.mask, path / "mask");
  }
  if (terrain.loaded_buildings) {
    check_each(check, *terrain.loaded_buildings, path / "buildings", check_building);
  } else {
    check.require(terrain.buildings.empty(), path / "buildings",
                  "is not loaded: read it through a world file, or set loaded_buildings");
  }
  if (const auto* search = std::get_if<TownSearch>(&terrain.towns)) {
    check.positive(search->distance, limits::coordinate, path / "towns" / "distance");
    check.whole(search->min_buildings, 1, large_quantity, path / "towns" / "min_buildings");
  } else {
    const auto& towns = std::get<std::vector<TownDefinition>>(terrain.towns);
    check_each(check, towns, path / "towns", check_town);
    check.distinct(towns, &TownDefinition::name, "name", path / "towns");
  }
}

void check_zone(Checker& check, const ZoneDefinition& zone, const FieldPath& path) {
  if (!zone.polygon.empty()) {
    check_polygon(check, zone.polygon, path / "polygon");
  }
  if (zone.terrain) {
    check_terrain(check, *zone.terrain, path / "terrain");
  }
}

}  // namespace populace
