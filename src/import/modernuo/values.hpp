#pragma once

// ModernUO's own types, in the forms that its JSON gives them.

#include <cstdint>
#include <populace/time.hpp>
#include <string>

#include "src/import/json_field.hpp"

namespace populace::modernuo {

/// Far beyond any map, and small enough that sums of areas cannot overflow.
inline constexpr std::int64_t farthest = 100'000;

/// `x` and `y` are on the ground, and `z` is the height.
struct Location {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t z = 0;
};

struct TileRectangle {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;

  [[nodiscard]] std::int64_t tiles() const { return width * height; }
};

/// `[x, y, z]` or `{x, y, z}`.
Location read_location(const JsonField& field);

/// `{start, end}`, `{x1, y1, x2, y2}` or `{x, y, w, h}`. The far edges are not part of it.
TileRectangle read_rectangle(const JsonField& field);

/// "[d.]hh:mm:ss[.fff]".
Duration read_time_span(const JsonField& field);

/// The stock maps get one spelling, from a name in any letter case or from their number.
std::string read_map_name(const JsonField& field);

}  // namespace populace::modernuo
