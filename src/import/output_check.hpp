#pragma once

#include <filesystem>
#include <populace/error.hpp>
#include <string_view>
#include <vector>

namespace populace {

struct OutputFile {
  std::filesystem::path path{};
  std::string_view content{};  ///< as in "the report"
};

/// Fails if an output is one of the inputs, another output, or a service's stored state. It sees
/// through links and spellings of a path. Pipes and devices hold nothing to lose, and always pass.
Expected<void> check_outputs(const std::vector<OutputFile>& outputs,
                             const std::vector<std::filesystem::path>& inputs);

/// Where a write to `path` lands once its missing folders are made. Unlike `weakly_canonical`, it
/// follows links that lead nowhere yet, and those that come after a missing folder and "..".
std::filesystem::path resolve_for_writing(const std::filesystem::path& path);

}  // namespace populace
