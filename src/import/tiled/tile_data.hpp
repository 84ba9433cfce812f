#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <pugixml.hpp>
#include <string>
#include <tl/expected.hpp>

namespace populace::tiled {

/// The higher bits of a tile's global id say how it is flipped.
inline constexpr std::uint32_t tile_id_bits = 0x0FFF'FFFF;

/// Takes the tiles' global ids row by row, without their flips. An empty cell is 0.
using TileSink = std::function<void(std::uint32_t)>;

/// Decodes the tiles in `block`, which is a layer's `data` or one of its chunks. It holds few at a
/// time, and stops as soon as there are more than `cells`. Without a `sink` they are only counted.
tl::expected<void, std::string> decode_tiles(pugi::xml_node data, pugi::xml_node block,
                                             std::size_t cells, const TileSink& sink);

}  // namespace populace::tiled
