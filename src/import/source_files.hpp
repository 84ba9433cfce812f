#pragma once

#include <filesystem>
#include <populace/error.hpp>
#include <string_view>
#include <vector>

namespace populace {

/// The files among `paths`, and those with `extension` anywhere in its folders, in sorted order for
/// each folder. A file that is reached twice is listed once.
Expected<std::vector<std::filesystem::path>> list_source_files(
    const std::vector<std::filesystem::path>& paths, std::string_view extension);

}  // namespace populace
