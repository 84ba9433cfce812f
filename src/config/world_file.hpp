#pragma once

#include <populace/world_file.hpp>
#include <string>

namespace populace {

/// The text of a world file for people: no defaults, and a line for each item of a top-level list.
/// Masks and buildings are named, not written.
std::string format_world_file(const SpawnerOptions& options);

}  // namespace populace
