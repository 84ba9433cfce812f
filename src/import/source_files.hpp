#pragma once

#include <filesystem>
#include <populace/error.hpp>
#include <string_view>
#include <vector>

namespace populace {

/// The files among `paths`, and those with `extension` anywhere in its folders. Paths keep their
/// order, and each folder's files are sorted. A file that is reached twice is listed the last time.
Expected<std::vector<std::filesystem::path>> list_source_files(
    const std::vector<std::filesystem::path>& paths, std::string_view extension);

}  // namespace populace
