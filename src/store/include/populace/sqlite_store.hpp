#pragma once

#include <filesystem>
#include <memory>
#include <populace/error.hpp>
#include <populace/store.hpp>

namespace populace {

/// Opens a state file, or creates it, and locks it against every other process until the store is
/// destroyed. Each commit is synced to disk. A file that is something else, damaged or of a newer
/// format is refused and left as it is. Link `populace::sqlite`.
Expected<std::shared_ptr<Store>> open_sqlite_store(const std::filesystem::path& file);

}  // namespace populace
