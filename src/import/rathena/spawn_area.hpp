#pragma once

#include <cstdint>
#include <populace/definitions.hpp>
#include <populace/terrain.hpp>

#include "src/import/rathena/dialect.hpp"
#include "src/import/rathena/spawn_line.hpp"

namespace populace::rathena {

/// Enough for an area of which one cell in 50 is free: all would fail once in 600 million spawns.
inline constexpr std::int64_t placement_attempts = 1000;

/// The side that is assumed of a map that no cache holds.
inline constexpr std::int64_t assumed_side = 400;

enum class AreaFit : std::uint8_t {
  as_written,
  widened,  ///< no cell of it is free, so it became map-wide
  centre_off_map,
  map_blocked,  ///< no cell of the whole map is free
};

/// Gives `spawner` the area of `line`. Without a `map`, every cell counts as free.
AreaFit set_spawn_area(SpawnerDefinition& spawner, const SpawnLine& line, const GreyImage* map,
                       Dialect dialect = Dialect::rathena);

}  // namespace populace::rathena
