#pragma once

#include <string_view>

namespace populace {

/// Begins the name of each garrison's group, and of no other spawner.
inline constexpr std::string_view job_name_prefix = "job-";

/// What a generated name needs before `start`, to stay apart from the names of garrisons.
constexpr std::string_view escape_before(std::string_view start) {
  return start.starts_with(job_name_prefix) ? "/" : "";
}

}  // namespace populace
