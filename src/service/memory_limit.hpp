#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace populace {

/// The lowest memory limit, in bytes, of this process's control group and of those above it.
/// `root` holds `proc` and `sys`.
std::optional<std::int64_t> cgroup_memory_limit(const std::filesystem::path& root = "/");

/// The default of `max_memory_mb`: three quarters of the machine's or the control group's memory,
/// and at most half of the address space that the process may have. Nothing where none is known.
std::optional<std::int64_t> usable_megabytes();

}  // namespace populace
