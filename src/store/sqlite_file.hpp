#pragma once

#include <SQLiteCpp/Database.h>
#include <cstdint>
#include <filesystem>

namespace populace {

/// Opens and locks a state file, creating its tables if it is new. Throws with the cause for one
/// that must be refused, to which nothing has then been written.
SQLite::Database open_state_file(const std::filesystem::path& file);

std::uint32_t format_of(SQLite::Database& database);
/// Says that the file has rows of this program's format, as part of the open transaction.
void stamp_format(SQLite::Database& database);

}  // namespace populace
