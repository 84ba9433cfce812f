#pragma once

#include <cstdint>
#include <optional>
#include <populace/definitions.hpp>

#include "src/import/modernuo/regions.hpp"
#include "src/import/modernuo/spawner_file.hpp"

namespace populace::modernuo {

/// The home range of a spawner that names no area.
inline constexpr std::int64_t usual_home_range = 4;

/// Gives `spawner` the area of `record`. `regions` is nothing if the user gave no such file.
void set_spawn_area(SpawnerDefinition& spawner, const SpawnerRecord& record,
                    const std::optional<Regions>& regions, ImportReport& notes);

}  // namespace populace::modernuo
