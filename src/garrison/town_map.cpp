#include "src/garrison/town_map.hpp"

#include <fmt/core.h>
#include <numeric>
#include <populace/options.hpp>
#include <unordered_set>
#include <utility>

#include "messages/text.hpp"
#include "src/garrison/dbscan.hpp"
#include "src/placement/distance.hpp"

namespace populace {

TownMap::TownMap(const SpawnerOptions& options, const ZoneTerrains& terrains)
    : terrains_{&terrains} {
  add_land(TerrainId::world, options.terrain);
  for (const auto& zone : options.zones) {
    if (zone.terrain) {
      add_land(terrains.terrain_id_of(zone.name), *zone.terrain);
    }
    pair_with_towns(zone);
  }
  if (const auto [zone, undeclared] = zones_.try_emplace(""); undeclared) {
    auto& towns = zone->second.towns;
    towns.resize(land_of("").towns.size());
    std::iota(towns.begin(), towns.end(), 0);
  }
}

void TownMap::add_land(TerrainId id, const TerrainDefinition& terrain) {
  std::span<const Building> buildings;
  if (terrain.loaded_buildings) {
    buildings = *terrain.loaded_buildings;
  }
  auto& land = lands_[id];
  land.buildings = BuildingIndex{buildings};
  if (const auto* search = std::get_if<TownSearch>(&terrain.towns)) {
    land.towns = find_towns(buildings, *search);
    return;
  }
  for (const auto& [name, x, z, radius] : std::get<std::vector<TownDefinition>>(terrain.towns)) {
    land.towns.push_back({.name = name,
                          .x = x,
                          .z = z,
                          .radius = radius,
                          .buildings = land.buildings.count_within({.x = x, .z = z}, radius)});
  }
}

void TownMap::pair_with_towns(const ZoneDefinition& zone) {
  std::optional<Outline> border;
  if (!zone.polygon.empty()) {
    border.emplace(zone.polygon);
  }
  Zone paired{.side = zone.side};
  auto& towns = lands_.at(terrains_->terrain_id_of(zone.name)).towns;
  for (std::size_t place = 0; place < towns.size(); ++place) {
    if (auto& town = towns[place]; !border || border->contains({.x = town.x, .z = town.z})) {
      town.zones.push_back(zone.name);
      paired.towns.push_back(place);
    }
  }
  zones_.emplace(zone.name, std::move(paired));
  if (zone.side) {
    zones_with_sides_.push_back(zone.name);
  }
}

const BuildingIndex& TownMap::buildings_of(std::string_view zone) const {
  return land_of(zone).buildings;
}

std::vector<Town> TownMap::all_towns() const {
  std::vector<Town> towns;
  for (const auto& [id, land] : lands_) {
    towns.insert(towns.end(), land.towns.begin(), land.towns.end());
  }
  return towns;
}

Expected<std::vector<TownPost>> TownMap::in_zone(const std::string& zone) const {
  const auto known = zones_.find(zone);
  if (known == zones_.end()) {
    return failure(ErrorCode::not_found,
                   fmt::format("there is no zone named {} in `zones`", quote(zone)));
  }
  std::vector<TownPost> posts;
  const auto& towns = land_of(zone).towns;
  for (const auto place : known->second.towns) {
    posts.push_back(post(towns[place], zone));
  }
  return posts;
}

std::vector<TownPost> TownMap::in_zones_with_sides() const {
  std::vector<TownPost> posts;
  std::unordered_set<const Town*> taken;
  for (const auto& zone : zones_with_sides_) {
    const auto& towns = land_of(zone).towns;
    for (const auto place : zones_.at(zone).towns) {
      if (taken.insert(&towns[place]).second) {
        posts.push_back(post(towns[place], zone));
      }
    }
  }
  return posts;
}

std::vector<TownPost> TownMap::in_circle(const std::string& zone, Vec2 centre,
                                         double radius) const {
  std::vector<TownPost> posts;
  for (const auto& town : land_of(zone).towns) {
    if (distance(centre, {.x = town.x, .z = town.z}) <= radius) {
      posts.push_back(post(town, town.zones.empty() ? zone : town.zones.front()));
    }
  }
  return posts;
}

const TownMap::Land& TownMap::land_of(std::string_view zone) const {
  return lands_.at(terrains_->terrain_id_of(zone));
}

TownPost TownMap::post(const Town& town, const std::string& zone) const {
  const auto known = zones_.find(zone);
  return {.town = &town,
          .zone = zone,
          .side = known == zones_.end() ? std::nullopt : known->second.side};
}

}  // namespace populace
