#pragma once

#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Database.h>
#include <cstdint>
#include <filesystem>
#include <populace/error.hpp>
#include <stdexcept>
#include <string_view>

namespace populace {

/// Opens and locks a state file, creating its tables if it is new. Throws for one that must be
/// refused, to which nothing has then been written.
SQLite::Database open_state_file(const std::filesystem::path& file);

/// Opens or creates a database that its first read locks for good. Closing it changes nothing.
SQLite::Database open_exclusively(const std::filesystem::path& file);
/// From now on, closing it moves its log into the file and deletes the log.
void checkpoint_on_close(SQLite::Database& database);

/// "FILE: CAUSE", for what was thrown while it was opened.
tl::unexpected<Error> open_failure(const std::filesystem::path& file,
                                   const std::runtime_error& error);

bool is_blank(SQLite::Database& database);
void create_state_tables(SQLite::Database& database);
// Each throws with the cause.
void check_is_state_file(SQLite::Database& database);
void check_is_sound(SQLite::Database& database);

std::uint32_t format_of(SQLite::Database& database);
/// Says that the file has rows of this program's format, as part of the open transaction.
void stamp_format(SQLite::Database& database);

/// SQLite checks its own structure, but not the bytes in it.
std::uint32_t row_checksum(std::string_view value);
/// Valid until the statement's next step.
std::string_view bytes_of(const SQLite::Column& column);
/// The value of a statement's row of key, value and checksum. Throws if it is damaged.
std::string_view checked_value(SQLite::Statement& row);
/// `bytes` must stay until the statement has run.
void bind_bytes(SQLite::Statement& statement, int parameter, std::string_view bytes);

}  // namespace populace
