#pragma once

#include <filesystem>
#include <populace/commands/operations.hpp>
#include <populace/error.hpp>
#include <populace/options.hpp>
#include <string>
#include <vector>

namespace populace {

struct Reload {
  ApplyWorld command{};
  /// The other top-level fields that have changed. They take effect at the next start.
  std::vector<std::string> needs_restart{};
};

/// Compares a world with the options that run, in the fields that `ApplyWorld` does not take.
Reload prepare_reload(SpawnerOptions next, const SpawnerOptions& running, bool dry_run);

/// The same for a world file, which is refused whole if it has an error.
Expected<Reload> prepare_reload(const std::filesystem::path& file, const SpawnerOptions& running,
                                bool dry_run);

}  // namespace populace
