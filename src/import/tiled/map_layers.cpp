#include "src/import/tiled/map_layers.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <cmath>
#include <fmt/core.h>
#include <set>

#include "messages/text.hpp"
#include "src/import/tiled/tile_data.hpp"

namespace populace::tiled {
namespace {

constexpr std::int64_t farthest_tile = 100'000'000;
constexpr NumberRange tile_counts{.most = farthest_tile};
constexpr NumberRange tile_places{.least = -farthest_tile, .most = farthest_tile};
constexpr NumberRange tile_sides{.least = 1, .most = farthest_tile};
constexpr std::size_t deepest_groups = 64;
constexpr std::int64_t most_map_cells = 4 * most_layer_cells;

class LayerReader {
 public:
  LayerReader(Element map, const Mapping& mapping, ImportReport& notes)
      : map_{map}, xml_{&map.xml()}, mapping_{&mapping}, notes_{&notes} {}

  std::optional<MapLayers> read() && {
    const auto orientation = xml_->required_text(map_.node, "orientation");
    if (orientation != "orthogonal") {
      if (!orientation.empty()) {
        xml_->fail(map_.node, fmt::format(R"(orientation must be "orthogonal", but is {})",
                                          quote(orientation)));
      }
      return std::nullopt;
    }
    const auto side = [&](std::string_view name, NumberRange range) {
      return static_cast<double>(xml_->required_number(map_.node, name, range));
    };
    layers_.tile_size = {.x = side("tilewidth", tile_sides), .z = side("tileheight", tile_sides)};
    layers_.extent.max = {.x = side("width", tile_counts), .z = side("height", tile_counts)};
    layers_.is_infinite = map_.node.attribute("infinite").as_bool();
    if (layers_.tile_size.x == 0 || layers_.tile_size.z == 0) {
      return std::nullopt;
    }
    for (const auto tileset : map_.node.children("tileset")) {
      if (mapping_->first_tile_is_free) {
        free_tiles_.insert(tileset.attribute("firstgid").as_uint());
      }
    }
    read_group(map_.node, {}, 0);
    if (layers_.is_infinite && painted_) {
      layers_.extent = *painted_;
    }
    return std::move(layers_);
  }

 private:
  void read_group(pugi::xml_node group, Vec2 outer, std::size_t depth) {
    if (depth > deepest_groups) {
      xml_->fail(group,
                 fmt::format("groups are nested deeper than the limit of {}", deepest_groups));
      return;
    }
    for (const auto layer : group.children()) {
      const Vec2 offset{.x = outer.x + xml_->real(layer, "offsetx").value_or(0),
                        .z = outer.z + xml_->real(layer, "offsety").value_or(0)};
      if (is_called(layer, "group")) {
        read_group(layer, offset, depth + 1);
      } else if (is_called(layer, "layer")) {
        read_tile_layer(layer, offset);
      } else if (is_called(layer, "objectgroup")) {
        if (is_collision(layer)) {
          notes_->count("warning: collision layers of objects ignored; only tiles block",
                        xml_->where(layer));
        }
        for (const auto object : layer.children("object")) {
          layers_.objects.push_back({.element = {map_.document, object}, .offset = offset});
        }
      }
    }
  }

  [[nodiscard]] bool is_collision(pugi::xml_node layer) const {
    return boost::istarts_with(std::string_view{layer.attribute("name").value()},
                               mapping_->collision, std::locale::classic());
  }

  void read_tile_layer(pugi::xml_node layer, Vec2 offset) {
    const Vec2 exact{.x = offset.x / layers_.tile_size.x, .z = offset.z / layers_.tile_size.z};
    const Vec2 shift{.x = std::round(exact.x), .z = std::round(exact.z)};
    if (std::max(std::abs(shift.x), std::abs(shift.z)) > farthest_tile) {
      xml_->fail(layer, fmt::format("the offset is past the limit of {} tiles", farthest_tile));
      return;
    }
    if (is_collision(layer) && shift != exact) {
      notes_->count("offsets of collision layers rounded to whole tiles", xml_->where(layer));
    }
    const auto data = layer.child("data");
    for (const auto chunk : data.children("chunk")) {
      read_block(layer, chunk, chunk, shift);
    }
    // An infinite map's empty layer has no chunks.
    if (data.child("chunk").empty() && !(layers_.is_infinite && data.first_child().empty())) {
      read_block(layer, layer, data, shift);
    }
  }

  /// `frame` gives the place and size of the tiles in `content`.
  void read_block(pugi::xml_node layer, pugi::xml_node frame, pugi::xml_node content, Vec2 shift) {
    const auto fail = [&](std::string_view cause) {
      xml_->fail(frame,
                 fmt::format("the layer {} {}", quote(layer.attribute("name").value()), cause));
    };
    const auto side = [&](std::string_view name, double usual) {
      return xml_->number(frame, name, tile_counts).value_or(static_cast<std::int64_t>(usual));
    };
    const auto place = [&](std::string_view name, double more) {
      return xml_->number(frame, name, tile_places).value_or(0) + static_cast<std::int64_t>(more);
    };
    BlockedCells block{.x = place("x", shift.x),
                       .y = place("y", shift.z),
                       .width = side("width", layers_.extent.max.x)};
    const auto height = side("height", layers_.extent.max.z);
    const auto cells = block.width * height;
    if (cells > most_layer_cells) {
      fail(fmt::format("has more than the limit of {} cells", most_layer_cells));
      return;
    }
    cells_ += cells;
    if (cells_ > most_map_cells) {
      fail(fmt::format("takes the map past the limit of {} cells in all layers", most_map_cells));
      return;
    }
    // It is counted first, which is quick even if it is huge.
    const auto data = layer.child("data");
    if (const auto counted = decode_tiles(data, content, cells, {}); !counted) {
      fail(counted.error());
      return;
    }
    const Vec2 corner{.x = static_cast<double>(block.x), .z = static_cast<double>(block.y)};
    painted_ = painted_.value_or(Box::at(corner));
    painted_->include(corner);
    painted_->include({.x = corner.x + static_cast<double>(block.width),
                       .z = corner.z + static_cast<double>(height)});
    const auto add_cell = [&](std::uint32_t tile) {
      block.cells.push_back(tile != 0 && !free_tiles_.contains(tile));
    };
    if (is_collision(layer) && decode_tiles(data, content, cells, add_cell)) {
      layers_.collisions.push_back(std::move(block));
    }
  }

  Element map_;
  XmlFile* xml_;
  const Mapping* mapping_;
  ImportReport* notes_;
  MapLayers layers_;
  std::set<std::uint32_t> free_tiles_;
  std::optional<Box> painted_;
  std::int64_t cells_ = 0;
};

}  // namespace

std::optional<MapLayers> read_layers(Element map, const Mapping& mapping, ImportReport& notes) {
  return LayerReader{map, mapping, notes}.read();
}

}  // namespace populace::tiled
