#include "src/store/sqlite_file.hpp"

#include <SQLiteCpp/Statement.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <string>
#include <zlib.h>

#include "messages/text.hpp"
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

std::string open_cause(const std::runtime_error& error) {
  const auto* from_sqlite = dynamic_cast<const SQLite::Exception*>(&error);
  if (from_sqlite == nullptr) {
    return error.what();
  }
  switch (from_sqlite->getErrorCode()) {
    case SQLITE_BUSY:
      return "is in use by another process";
    case SQLITE_NOTADB:
      return "is not a state file of populace";
    case SQLITE_CORRUPT:
      return "is damaged: " + printable(error.what());
    default:
      return "cannot be opened: " + printable(error.what());
  }
}

}  // namespace

SQLite::Database open_state_file(const std::filesystem::path& file) {
  auto database = open_exclusively(file);
  const bool is_new = is_blank(database);
  if (!is_new) {
    check_is_sound(database);
  }
  checkpoint_on_close(database);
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
    create_state_tables(database);
  }
  database.exec("COMMIT");
  return database;
}

SQLite::Database open_exclusively(const std::filesystem::path& file) {
  // Absolute, so that SQLite gives no name, such as ":memory:", a meaning of its own.
  const auto path = std::filesystem::absolute(file);
  if (!is_directory(path.parent_path())) {
    throw std::runtime_error{"cannot be opened: its folder does not exist"};
  }
  if (exists(path) && !is_regular_file(path)) {
    throw std::runtime_error{"cannot be opened: it is not a plain file"};
  }
  // SQLite takes a file of one byte for an empty one, and would write over it.
  if (is_regular_file(path) && file_size(path) == 1) {
    throw SQLite::Exception{"", SQLITE_NOTADB};
  }
  SQLite::Database database{path.string(),
                            SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_FULLMUTEX};
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  database.exec("PRAGMA locking_mode = EXCLUSIVE");
  return database;
}

void checkpoint_on_close(SQLite::Database& database) {
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
}

tl::unexpected<Error> open_failure(const std::filesystem::path& file,
                                   const std::runtime_error& error) {
  return failure(ErrorCode::unavailable,
                 fmt::format("{}: {}", printable(file.string()), open_cause(error)));
}

bool is_blank(SQLite::Database& database) {
  return database.execAndGet("PRAGMA application_id").getInt() == 0 &&
         database.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
}

void create_state_tables(SQLite::Database& database) {
  database.exec(schema);
  database.exec(fmt::format("PRAGMA application_id = {}", application_id));
  stamp_format(database);
}

void check_is_state_file(SQLite::Database& database) {
  if (database.execAndGet("PRAGMA application_id").getInt() != application_id) {
    throw std::runtime_error{"is a database of some other program"};
  }
}

void check_is_sound(SQLite::Database& database) {
  check_is_state_file(database);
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

std::uint32_t format_of(SQLite::Database& database) {
  return database.execAndGet("PRAGMA user_version").getUInt();
}

void stamp_format(SQLite::Database& database) {
  database.exec(fmt::format("PRAGMA user_version = {}", state_format));
}

std::uint32_t row_checksum(std::string_view value) {
  return static_cast<std::uint32_t>(
      crc32_z(0, reinterpret_cast<const Bytef*>(value.data()), value.size()));
}

std::string_view bytes_of(const SQLite::Column& column) {
  const auto* start = static_cast<const char*>(column.getBlob());
  return {start, static_cast<std::size_t>(column.getBytes())};
}

std::string_view checked_value(SQLite::Statement& row) {
  const auto value = bytes_of(row.getColumn(1));
  if (row_checksum(value) != row.getColumn(2).getUInt()) {
    throw std::runtime_error{"is damaged: a row's checksum is wrong"};
  }
  return value;
}

void bind_bytes(SQLite::Statement& statement, int parameter, std::string_view bytes) {
  statement.bindNoCopy(parameter, static_cast<const void*>(bytes.data()),
                       static_cast<int>(bytes.size()));
}

}  // namespace populace
