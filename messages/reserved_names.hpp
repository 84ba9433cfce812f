#pragma once

#include <string_view>

namespace populace {

/// Begins the name of each garrison's group, and of no other spawner.
inline constexpr std::string_view job_name_prefix = "job-";

}  // namespace populace
