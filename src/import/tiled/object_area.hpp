#pragma once

#include <populace/geometry.hpp>
#include <vector>

#include "src/import/tiled/map_layers.hpp"
#include "src/import/tiled/map_object.hpp"

namespace populace::tiled {

/// In tiles. Without a polygon or points, it is the disc.
struct ObjectArea {
  Vec2 centre{};
  double radius = 0;
  Polygon polygon{};
  std::vector<Vec2> points{};
};

/// `offset` is that of the object's layer.
ObjectArea area_of(const MapObject& object, Vec2 offset, const MapLayers& map,
                   const Mapping& mapping, ImportReport& notes);

}  // namespace populace::tiled
