#include "src/import/tiled/object_area.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>
#include <numbers>
#include <sstream>

#include "messages/text.hpp"
#include "src/import/source_text.hpp"

namespace populace::tiled {
namespace {

/// A polygon with this many corners covers all but a 600th of its ellipse.
constexpr int round_corners = 64;

/// An object's own pixels: from its origin, and before its rotation.
class ObjectFrame {
 public:
  ObjectFrame(const MapObject& object, Vec2 offset, Vec2 tile_size)
      : origin_{.x = object.real("x").value_or(0) + offset.x,
                .z = object.real("y").value_or(0) + offset.z},
        angle_{std::fmod(object.real("rotation").value_or(0), 360) * (std::numbers::pi / 180)},
        tile_size_{tile_size} {}

  /// The rotation is clockwise on the screen, where y runs down.
  [[nodiscard]] Vec2 to_tiles(Vec2 own) const {
    const auto x = origin_.x + own.x * std::cos(angle_) - own.z * std::sin(angle_);
    const auto y = origin_.z + own.x * std::sin(angle_) + own.z * std::cos(angle_);
    return {.x = rounded(x / tile_size_.x), .z = rounded(y / tile_size_.z)};
  }

  [[nodiscard]] std::vector<Vec2> to_tiles(std::vector<Vec2> points) const {
    std::ranges::transform(points, points.begin(), [&](Vec2 point) { return to_tiles(point); });
    return points;
  }

 private:
  static double rounded(double tiles) { return std::round(tiles * 1e6) / 1e6 + 0.0; }

  Vec2 origin_;
  double angle_;
  Vec2 tile_size_;
};

Polygon corners_of(const Box& box) {
  return {box.min, {.x = box.max.x, .z = box.min.z}, box.max, {.x = box.min.x, .z = box.max.z}};
}

/// A rectangle whose corners are quarters of an ellipse with these radii.
Polygon rounded_corners(Vec2 size, Vec2 radii) {
  constexpr int quarter = round_corners / 4;
  Polygon corners;
  for (int side = 0; side < 4; ++side) {
    const Vec2 centre{.x = side == 0 || side == 3 ? size.x - radii.x : radii.x,
                      .z = side < 2 ? size.z - radii.z : radii.z};
    for (int step = 0; step < quarter; ++step) {
      const auto angle = (side * quarter + step + 0.5) * (2 * std::numbers::pi / round_corners);
      corners.push_back(
          {.x = centre.x + radii.x * std::cos(angle), .z = centre.z + radii.z * std::sin(angle)});
    }
  }
  return corners;
}

std::vector<Vec2> listed_points(Element shape) {
  std::vector<Vec2> points;
  std::istringstream words{shape.xml().required_text(shape.node, "points")};
  for (std::string word; words >> word;) {
    const auto comma = word.find(',');
    const auto x = parse_real(word.substr(0, comma));
    const auto y = comma == std::string::npos ? std::nullopt : parse_real(word.substr(comma + 1));
    if (!x || !y) {
      shape.xml().fail(shape.node,
                       fmt::format(R"(points must be like "0,0 8,4.5", but has {})", quote(word)));
      return {};
    }
    points.push_back({.x = *x, .z = *y});
  }
  return points;
}

/// A tile hangs on its origin by the point that its tileset names, which is at first bottom left.
Vec2 middle_of_tile(const MapObject& object, Vec2 size, Vec2 usual_size) {
  const auto tileset = object.tileset.node;
  const auto or_else = [&](double given, const char* attribute, double usual) {
    return given != 0 ? given : tileset.attribute(attribute).as_double(usual);
  };
  std::string_view alignment = tileset.attribute("objectalignment").value();
  alignment = alignment.empty() || alignment == "unspecified" ? "bottomleft" : alignment;
  const auto toward = [](bool at_start, bool at_end) {
    return (at_start ? 0.5 : 0) - (at_end ? 0.5 : 0);
  };
  return {.x = or_else(size.x, "tilewidth", usual_size.x) *
               toward(alignment.ends_with("left"), alignment.ends_with("right")),
          .z = or_else(size.z, "tileheight", usual_size.z) *
               toward(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

}  // namespace

ObjectArea area_of(const MapObject& object, Vec2 offset, const MapLayers& map,
                   const Mapping& mapping, ImportReport& notes) {
  const ObjectFrame frame{object, offset, map.tile_size};
  const Vec2 size{.x = object.real("width").value_or(0), .z = object.real("height").value_or(0)};
  const Vec2 middle{.x = size.x / 2, .z = size.z / 2};
  const auto shape = object.shape();
  const std::string_view name = shape.node.name();
  const auto note = [&](std::string_view what) {
    notes.count(what, object.own.xml().where(object.own.node));
  };

  if (object.is_tile) {
    return {.centre = frame.to_tiles(middle_of_tile(object, size, map.tile_size))};
  }
  if (name == "polygon") {
    return {.polygon = frame.to_tiles(listed_points(shape))};
  }
  if (name == "polyline") {
    note("polylines made a point at each corner");
    return {.points = frame.to_tiles(listed_points(shape))};
  }
  if (!shape && size == Vec2{} && mapping.empty_is_whole_map) {
    return {.polygon = corners_of(map.extent)};
  }
  if (name == "point" || size == Vec2{}) {
    return {.centre = frame.to_tiles(Vec2{})};
  }
  if (size.x == 0 || size.z == 0) {
    note("shapes with only a width or a height made the point in their middle");
    return {.centre = frame.to_tiles(middle)};
  }
  if (!shape) {
    return {.polygon = frame.to_tiles(corners_of({.max = size}))};
  }
  if (size.x == size.z && map.tile_size.x == map.tile_size.z) {
    return {.centre = frame.to_tiles(middle),
            .radius = without_noise(std::abs(middle.x) / map.tile_size.x)};
  }
  note(fmt::format("ellipses and capsules made polygons of {} corners", round_corners));
  const auto radius = std::min(std::abs(middle.x), std::abs(middle.z));
  const Vec2 caps{.x = std::copysign(radius, size.x), .z = std::copysign(radius, size.z)};
  return {.polygon = frame.to_tiles(rounded_corners(size, name == "capsule" ? caps : middle))};
}

}  // namespace populace::tiled
