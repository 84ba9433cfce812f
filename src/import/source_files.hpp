#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <populace/error.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "src/import/source_errors.hpp"

namespace populace {

/// The files among `paths`, and those with one of `endings` anywhere in its folders. Paths keep
/// their order, and each folder's files are sorted. A file that is reached twice is listed the last
/// time.
Expected<std::vector<std::filesystem::path>> list_source_files(
    const std::vector<std::filesystem::path>& paths,
    std::initializer_list<std::string_view> endings);

/// The text of a file, or nothing if it cannot be read, which is reported.
std::optional<std::string> read_source(const std::filesystem::path& file, SourceErrors& errors);

}  // namespace populace
