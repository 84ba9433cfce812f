#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <populace/geometry.hpp>
#include <string>
#include <variant>
#include <vector>

namespace populace {

/// Surface types, one byte each, row by row.
struct GreyImage {
  std::size_t width = 0;
  std::size_t height = 0;
  std::vector<std::uint8_t> pixels{};
};

/// An image laid on the ground. Points on a `no_go` value or off the image are refused.
struct Mask {
  static constexpr std::array required{"image"};

  std::string image{};  ///< an 8-bit grey PNG or PGM
  double x = 0;         ///< of the corner of the first pixel
  double z = 0;
  double cell = 1;                     ///< the side of one pixel; above 0
  std::vector<std::int64_t> no_go{0};  ///< 0 to 255 each

  /// The contents of `image`. The world file's reader fills it in; code sets it directly.
  std::shared_ptr<const GreyImage> loaded{};

  bool operator==(const Mask&) const = default;
};
BOOST_DESCRIBE_STRUCT(Mask, (), (image, x, z, cell, no_go))

struct Building {
  double x = 0;
  double z = 0;
  double radius = 0;

  bool operator==(const Building&) const = default;
};

/// Finds towns among the buildings, by DBSCAN.
struct TownSearch {
  double distance = 100;           ///< between neighbours, inclusive; above 0
  std::int64_t min_buildings = 5;  ///< within `distance` of a core building, itself included

  bool operator==(const TownSearch&) const = default;
};
BOOST_DESCRIBE_STRUCT(TownSearch, (), (distance, min_buildings))

struct TownDefinition {
  static constexpr std::array required{"name", "x", "z", "radius"};

  std::string name{};
  double x = 0;
  double z = 0;
  double radius = 0;

  bool operator==(const TownDefinition&) const = default;
};
BOOST_DESCRIBE_STRUCT(TownDefinition, (), (name, x, z, radius))

struct TerrainDefinition {
  std::vector<Polygon> no_go{};  ///< nothing spawns in these
  std::optional<Mask> mask{};
  std::string buildings{};  ///< a CSV file with the columns `x`, `z` and optionally `radius`
  std::variant<TownSearch, std::vector<TownDefinition>> towns{};

  /// The contents of `buildings`. The world file's reader fills it in; code sets it directly.
  std::shared_ptr<const std::vector<Building>> loaded_buildings{};

  bool operator==(const TerrainDefinition&) const = default;
};
BOOST_DESCRIBE_STRUCT(TerrainDefinition, (), (no_go, mask, buildings, towns))

/// A zone needs declaring only to have these.
struct ZoneDefinition {
  static constexpr std::array required{"name"};

  std::string name{};
  Polygon polygon{};  ///< pairs it with towns; it does not restrict spawners
  std::optional<std::string> side{};
  std::optional<TerrainDefinition> terrain{};  ///< else the world's

  bool operator==(const ZoneDefinition&) const = default;
};
BOOST_DESCRIBE_STRUCT(ZoneDefinition, (), (name, polygon, side, terrain))

}  // namespace populace
