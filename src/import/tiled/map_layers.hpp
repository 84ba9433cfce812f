#pragma once

#include <cstdint>
#include <optional>
#include <populace/geometry.hpp>
#include <vector>

#include "src/import/tiled/document.hpp"
#include "src/import/tiled/mapping.hpp"
#include "src/placement/box.hpp"

namespace populace::tiled {

/// The most cells of one layer, as of a mask.
inline constexpr std::int64_t most_layer_cells = std::int64_t{1} << 28U;

/// A collision layer, or one of its chunks.
struct BlockedCells {
  std::int64_t x = 0;  ///< of its first cell
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::vector<bool> cells{};  ///< row by row
};

struct PlacedObject {
  Element element{};
  Vec2 offset{};  ///< in pixels: that of its layer and the groups around it
};

/// What the layers of a map hold, out of their groups.
struct MapLayers {
  Vec2 tile_size{};  ///< in pixels
  bool is_infinite = false;
  Box extent{};  ///< in tiles; of an infinite map, that of its chunks
  std::vector<BlockedCells> collisions{};
  std::vector<PlacedObject> objects{};
};

/// Checks every tile layer. Nothing if the map is not orthogonal, or has no size.
std::optional<MapLayers> read_layers(Element map, const Mapping& mapping, ImportReport& notes);

}  // namespace populace::tiled
