#pragma once

#include <populace/terrain.hpp>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "src/import/tiled/map_layers.hpp"

namespace populace::tiled {

/// A mask of the cells that `extent` touches, with a pixel for each. The error is a cause.
tl::expected<Mask, std::string> collision_mask(const std::vector<BlockedCells>& collisions,
                                               const Box& extent);

}  // namespace populace::tiled
