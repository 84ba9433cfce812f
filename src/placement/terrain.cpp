#include "src/placement/terrain.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <populace/ids.hpp>
#include <populace/options.hpp>

namespace populace {
namespace {

/// Which of `count` cells from `origin` holds `position`.
std::optional<std::size_t> mask_cell(double position, double origin, double side,
                                     std::size_t count) {
  double cell = std::floor((position - origin) / side);
  // The division can round across a border, and borders are defined by the multiplication.
  if (position < origin + cell * side) {
    --cell;
  } else if (position >= origin + (cell + 1) * side) {
    ++cell;
  }
  if (cell >= 0 && cell < static_cast<double>(count)) {
    return static_cast<std::size_t>(cell);
  }
  return std::nullopt;
}

}  // namespace

Terrain::Terrain(const TerrainDefinition& definition) : mask_{definition.mask} {
  no_go_.reserve(definition.no_go.size());
  for (const auto& polygon : definition.no_go) {
    const auto key = no_go_.size();
    no_go_index_.insert(no_go_.emplace_back(polygon).bounds(), key);
  }
  if (mask_) {
    for (const auto value : mask_->no_go) {
      refused_values_.set(value);
    }
  }
}

bool Terrain::allows(Vec2 point) const {
  return (!mask_ || mask_allows(point)) && !in_no_go(point);
}

bool Terrain::in_no_go(Vec2 point) const {
  constexpr std::size_t too_few_to_index = 16;
  if (no_go_.size() <= too_few_to_index) {
    return std::ranges::any_of(no_go_, [&](const Outline& area) { return area.contains(point); });
  }
  bool inside = false;
  const auto test = [&](BoxIndex::Key key) { inside = inside || no_go_[key].contains(point); };
  no_go_index_.for_each_overlapping(Box::at(point),
                                    std::cref(test));  // a reference spares an allocation
  return inside;
}

bool Terrain::mask_allows(Vec2 point) const {
  const auto* image = mask_->loaded.get();
  if (image == nullptr) {
    return false;
  }
  const auto column = mask_cell(point.x, mask_->x, mask_->cell, image->width);
  const auto row = mask_cell(point.z, mask_->z, mask_->cell, image->height);
  return column && row && !refused_values_[image->pixels[*row * image->width + *column]];
}

ZoneTerrains::ZoneTerrains(const SpawnerOptions& options) {
  terrains_.emplace_back(options.terrain);
  for (const auto& zone : options.zones) {
    if (zone.terrain) {
      own_terrains_.emplace(zone.name, static_cast<TerrainId>(terrains_.size()));
      terrains_.emplace_back(*zone.terrain);
    }
  }
}

TerrainId ZoneTerrains::terrain_id_of(std::string_view zone) const {
  const auto own = own_terrains_.find(zone);
  return own == own_terrains_.end() ? TerrainId::world : own->second;
}

const Terrain& ZoneTerrains::terrain_of(std::string_view zone) const {
  return terrains_[number(terrain_id_of(zone))];
}

}  // namespace populace
