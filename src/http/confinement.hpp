#pragma once

#include <filesystem>
#include <populace/error.hpp>

namespace populace {

/// Fails if reading the world `file` would open anything outside `folder`: the file itself, or an
/// include, a mask or a list of buildings, by any link. It opens nothing outside, and its error is
/// the same whether or not the outside file exists. Other faults are left to the world's reader.
Expected<void> check_confined(const std::filesystem::path& file,
                              const std::filesystem::path& folder);

}  // namespace populace
