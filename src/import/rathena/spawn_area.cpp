#include "src/import/rathena/spawn_area.hpp"

#include <algorithm>
#include <vector>

#include "src/import/rathena/map_cache.hpp"

namespace populace::rathena {
namespace {

constexpr std::int64_t edge_margin = 15;
constexpr std::int64_t cells_per_free_cell = 50;  ///< the most that `placement_attempts` copes with

/// The cells from `begin` up to, but not including, `end`, along one axis.
struct CellRange {
  std::int64_t begin = 0;
  std::int64_t end = 0;

  static CellRange inside_margin(std::int64_t side) {
    const auto margin = side > 2 * edge_margin ? edge_margin : 0;
    return {.begin = margin, .end = side - margin};
  }

  static CellRange around(std::int64_t centre, std::int64_t span, std::int64_t side,
                          Dialect dialect) {
    if (span < 0) {
      return inside_margin(side);
    }
    const auto reach = dialect == Dialect::hercules ? span : std::max<std::int64_t>(span - 1, 0);
    return {.begin = std::max<std::int64_t>(centre - reach, 0),
            .end = std::min(centre + reach + 1, side)};
  }
};

struct CellBox {
  CellRange x{};
  CellRange y{};

  [[nodiscard]] std::int64_t cells() const { return (x.end - x.begin) * (y.end - y.begin); }
};

Vec2 corner_of_cell(std::int64_t x, std::int64_t y) {
  return {.x = static_cast<double>(x), .z = static_cast<double>(y)};
}

SpawnPoint middle_of_cell(std::int64_t x, std::int64_t y) {
  return {.x = static_cast<double>(x) + 0.5, .z = static_cast<double>(y) + 0.5};
}

/// The free cells of the box, or nothing if there are enough of them for random tries to hit one.
std::optional<std::vector<SpawnPoint>> scarce_free_cells(const CellBox& box, const GreyImage& map) {
  std::vector<SpawnPoint> found;
  for (auto y = box.y.begin; y < box.y.end; ++y) {
    for (auto x = box.x.begin; x < box.x.end; ++x) {
      if (map.pixels[x + y * map.width] == free_cell) {
        found.push_back(middle_of_cell(x, y));
      }
    }
    if (std::ssize(found) * cells_per_free_cell >= box.cells()) {
      return std::nullopt;
    }
  }
  return found;
}

/// False if no cell of the box is free.
bool use_box(SpawnerDefinition& spawner, const CellBox& box, const GreyImage* map) {
  if (auto scarce = map ? scarce_free_cells(box, *map) : std::nullopt) {
    spawner.points = std::move(*scarce);
    return !spawner.points.empty();
  }
  if (box.cells() == 1) {
    const auto middle = middle_of_cell(box.x.begin, box.y.begin);
    spawner.x = middle.x;
    spawner.z = middle.z;
  } else {
    spawner.polygon = {corner_of_cell(box.x.begin, box.y.begin),
                       corner_of_cell(box.x.end, box.y.begin), corner_of_cell(box.x.end, box.y.end),
                       corner_of_cell(box.x.begin, box.y.end)};
  }
  return true;
}

}  // namespace

AreaFit set_spawn_area(SpawnerDefinition& spawner, const SpawnLine& line, const GreyImage* map,
                       Dialect dialect) {
  const auto width = map ? static_cast<std::int64_t>(map->width) : assumed_side;
  const auto height = map ? static_cast<std::int64_t>(map->height) : assumed_side;
  if (line.x < 0 || line.x >= width || line.y < 0 || line.y >= height) {
    return AreaFit::centre_off_map;
  }
  const CellBox whole_map{.x = {.end = width}, .y = {.end = height}};
  const CellBox map_wide{.x = CellRange::inside_margin(width),
                         .y = CellRange::inside_margin(height)};
  const CellBox spanned{.x = CellRange::around(line.x, line.xs, width, dialect),
                        .y = CellRange::around(line.y, line.ys, height, dialect)};
  if (use_box(spawner, line.x == 0 && line.y == 0 ? map_wide : spanned, map)) {
    return AreaFit::as_written;
  }
  return use_box(spawner, map_wide, map) || use_box(spawner, whole_map, map) ? AreaFit::widened
                                                                             : AreaFit::map_blocked;
}

}  // namespace populace::rathena
