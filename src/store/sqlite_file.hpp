#pragma once

#include <SQLiteCpp/Database.h>
#include <filesystem>

namespace populace {

/// Opens and locks a state file, creating its tables if it is new. Throws with the cause for one
/// that must be refused, to which nothing has then been written.
SQLite::Database open_state_file(const std::filesystem::path& file);

}  // namespace populace
