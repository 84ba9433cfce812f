#pragma once

#include <cstddef>
#include <filesystem>
#include <populace/error.hpp>
#include <populace/limits.hpp>
#include <string>

namespace populace {

/// The bytes of a file or a pipe. The error reads "FILE: CAUSE", and is safe to print.
Expected<std::string> read_file(const std::filesystem::path& file,
                                std::size_t max_bytes = limits::file_bytes);

}  // namespace populace
