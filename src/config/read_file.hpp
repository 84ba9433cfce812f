#pragma once

#include <cstddef>
#include <filesystem>
#include <populace/error.hpp>
#include <populace/limits.hpp>
#include <string>
#include <string_view>

namespace populace {

/// The bytes of a file or a pipe. The error reads "FILE: CAUSE", and is safe to print.
Expected<std::string> read_file(const std::filesystem::path& file,
                                std::size_t max_bytes = limits::file_bytes);

/// A path that is equal for all ways to spell one file's name.
std::filesystem::path file_identity(const std::filesystem::path& file);

/// A file's name as messages give it.
std::string file_label(const std::filesystem::path& file);

/// The error "FILE: CAUSE".
tl::unexpected<Error> file_failure(const std::filesystem::path& file, std::string_view cause,
                                   ErrorCode code = ErrorCode::invalid_argument);

}  // namespace populace
