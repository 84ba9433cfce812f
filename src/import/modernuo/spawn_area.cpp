#include "src/import/modernuo/spawn_area.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "messages/text.hpp"
#include "src/placement/random.hpp"

namespace populace::modernuo {
namespace {

constexpr std::int64_t most_points = 1000;

Vec2 tile_corner(std::int64_t x, std::int64_t y) {
  return {.x = static_cast<double>(x), .z = static_cast<double>(y)};
}

TileRectangle square_around(Location centre, std::int64_t range) {
  return {.x = centre.x - range,
          .y = centre.y - range,
          .width = 2 * range + 1,
          .height = 2 * range + 1};
}

void use_rectangle(SpawnerDefinition& spawner, const TileRectangle& area) {
  const auto [x, y, width, height] = area;
  if (area.tiles() == 1) {
    spawner.x = static_cast<double>(x);
    spawner.z = static_cast<double>(y);
  } else {
    spawner.polygon = {tile_corner(x, y), tile_corner(x + width, y),
                       tile_corner(x + width, y + height), tile_corner(x, y + height)};
  }
}

/// Every tile if there are few. Else the tiles are cut into equal runs, and each gives a random
/// one.
std::vector<SpawnPoint> spread_tiles(const std::vector<TileRectangle>& area) {
  std::int64_t tiles = 0;
  for (const auto& rectangle : area) {
    tiles += rectangle.tiles();
  }
  const auto runs = std::min(tiles, most_points);
  const auto start_of = [&](std::int64_t run) {
    return run * (tiles / runs) + run * (tiles % runs) / runs;
  };
  Random random{Seed{0}};
  std::vector<SpawnPoint> points;
  auto part = area.begin();
  std::int64_t before_part = 0;
  for (std::int64_t run = 0; run < runs; ++run) {
    const auto tile =
        start_of(run) + static_cast<std::int64_t>(random.below(start_of(run + 1) - start_of(run)));
    for (; tile >= before_part + part->tiles(); ++part) {
      before_part += part->tiles();
    }
    const auto offset = tile - before_part;
    const auto [x, z] = tile_corner(part->x + offset % part->width, part->y + offset / part->width);
    points.push_back({.x = x, .z = z});
  }
  return points;
}

std::vector<TileRectangle> region_area(const SpawnerRecord& record,
                                       const std::optional<Regions>& regions, ImportReport& notes) {
  if (!regions) {
    notes.count("warning: RegionSpawners put at their location, for want of --regions",
                record.where);
  } else if (const auto found = regions->find({record.map, record.region});
             found != regions->end()) {
    return found->second;
  } else {
    notes.count("warning: RegionSpawners put at their location, as their region is unknown",
                fmt::format("{}: {}", record.where, quote(record.region)));
  }
  return {square_around(record.location, record.home_range.value_or(0))};
}

TileRectangle own_area(const SpawnerRecord& record, ImportReport& notes) {
  if (record.bounds && record.bounds->tiles() > 0) {
    return *record.bounds;
  }
  if (record.bounds) {
    notes.count("spawnBounds that hold no tile ignored", record.where);
  }
  return square_around(record.location, record.home_range.value_or(usual_home_range));
}

}  // namespace

void set_spawn_area(SpawnerDefinition& spawner, const SpawnerRecord& record,
                    const std::optional<Regions>& regions, ImportReport& notes) {
  const auto area = record.type == SpawnerType::region ? region_area(record, regions, notes)
                                                       : std::vector{own_area(record, notes)};
  if (area.size() == 1) {
    use_rectangle(spawner, area.front());
  } else {
    spawner.points = spread_tiles(area);
    notes.count(fmt::format("regions of several rectangles made up to {} points", most_points),
                record.where);
  }
}

}  // namespace populace::modernuo
