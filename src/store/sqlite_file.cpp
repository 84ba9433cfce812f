#include "src/store/sqlite_file.hpp"

#include <fmt/format.h>
#include <sqlite3.h>
#include <stdexcept>
#include <string>

#include "src/state/format.hpp"

namespace populace {
namespace {

constexpr int application_id = 0x706f7075;  // "popu"

constexpr const char* schema = R"(
  CREATE TABLE fences (partition INTEGER PRIMARY KEY, fence INTEGER NOT NULL);
  CREATE TABLE rows (
    partition INTEGER NOT NULL,
    key BLOB NOT NULL,
    value BLOB NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (partition, key)
  ) WITHOUT ROWID;
)";

void checkpoint_on_close(SQLite::Database& database, bool wanted) {
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, wanted ? 0 : 1,
                    nullptr);
}

void check_is_sound(SQLite::Database& database) {
  if (database.execAndGet("PRAGMA application_id").getInt() != application_id) {
    throw std::runtime_error{"is a database of some other program"};
  }
  if (const auto format = format_of(database); format > state_format) {
    throw std::runtime_error{
        fmt::format("is of format {}, and this version of populace reads up to format {}", format,
                    state_format)};
  }
  if (const auto verdict = database.execAndGet("PRAGMA quick_check(1)").getString();
      verdict != "ok") {
    throw std::runtime_error{fmt::format("is damaged: {:?}", verdict)};
  }
}

}  // namespace

std::uint32_t format_of(SQLite::Database& database) {
  return database.execAndGet("PRAGMA user_version").getUInt();
}

void stamp_format(SQLite::Database& database) {
  database.exec(fmt::format("PRAGMA user_version = {}", state_format));
}

SQLite::Database open_state_file(const std::filesystem::path& file) try {
  // Absolute, so that SQLite gives no name, such as ":memory:", a meaning of its own.
  const auto path = std::filesystem::absolute(file);
  if (!is_directory(path.parent_path())) {
    throw std::runtime_error{"cannot be opened: its folder does not exist"};
  }
  // SQLite takes a file of one byte for an empty one, and would write over it.
  if (is_regular_file(path) && file_size(path) == 1) {
    throw SQLite::Exception{"", SQLITE_NOTADB};
  }
  SQLite::Database database{path.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE};
  checkpoint_on_close(database, false);
  database.exec("PRAGMA locking_mode = EXCLUSIVE");
  const bool is_new = database.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0 &&
                      database.execAndGet("PRAGMA application_id").getInt() == 0;
  if (!is_new) {
    check_is_sound(database);
  }
  checkpoint_on_close(database, true);
  // The larger cache and log keep a page that many commits touch from being copied for each.
  database.exec(R"(
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA cache_size = -65536;
    PRAGMA wal_autocheckpoint = 8000;
    PRAGMA journal_size_limit = 67108864;
    BEGIN EXCLUSIVE;
  )");
  if (is_new) {
    database.exec(schema);
    database.exec(fmt::format("PRAGMA application_id = {}", application_id));
    stamp_format(database);
  }
  database.exec("COMMIT");
  return database;
} catch (const SQLite::Exception& error) {
  switch (error.getErrorCode()) {
    case SQLITE_BUSY:
      throw std::runtime_error{"is in use by another process"};
    case SQLITE_NOTADB:
      throw std::runtime_error{"is not a state file of populace"};
    case SQLITE_CORRUPT:
      throw std::runtime_error{std::string{"is damaged: "} + error.what()};
    default:
      throw std::runtime_error{std::string{"cannot be opened: "} + error.what()};
  }
}

}  // namespace populace
