#pragma once

#include <filesystem>
#include <populace/error.hpp>

#include "messages/json/parse.hpp"
#include "messages/problems.hpp"

namespace populace {

/// Reads and parses a file. The error names it. Callers include <nlohmann/json.hpp>.
Expected<Json> read_json_file(const std::filesystem::path& file);

/// An `invalid_argument` error with one "FILE: PATH: CAUSE" line for each problem.
Error to_error(const std::filesystem::path& file, const Problems& problems);

}  // namespace populace
