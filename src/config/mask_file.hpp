#pragma once

#include <filesystem>
#include <populace/error.hpp>
#include <populace/terrain.hpp>

namespace populace {

/// Reads an 8-bit grey PNG or PGM. The error reads "FILE: CAUSE".
Expected<GreyImage> load_mask(const std::filesystem::path& file);

}  // namespace populace
