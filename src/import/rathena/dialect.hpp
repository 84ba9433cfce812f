#pragma once

#include <cstdint>

namespace populace::rathena {

/// The two servers write their spawns alike, but differ in delays and areas.
enum class Dialect : std::uint8_t { rathena, hercules };

}  // namespace populace::rathena
