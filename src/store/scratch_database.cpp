#include "src/store/scratch_database.hpp"

#include <SQLiteCpp/Statement.h>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fmt/core.h>
#include <string>
#include <system_error>
#include <unistd.h>

#include "messages/text.hpp"
#include "src/store/sqlite_backup.hpp"
#include "src/store/sqlite_file.hpp"

namespace populace {

ScratchDatabase::ScratchDatabase() {
  auto path = absolute(std::filesystem::temp_directory_path() / "populace-XXXXXX").string();
  auto* opened = fdopen(mkstemp(path.data()), "r+b");
  if (opened == nullptr) {
    throw std::system_error{errno, std::generic_category(), path};
  }
  file_ = {opened, [](std::FILE* file) { std::fclose(file); }};
  const std::unique_ptr<const char, int (*)(const char*)> name{path.c_str(), unlink};
  database_.emplace(path, SQLite::OPEN_READWRITE);
  database_->exec(
      "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
}

void ScratchDatabase::fill(const std::function<void(const RowSink&)>& source) {
  database_->exec("BEGIN");
  create_state_tables(*database_);
  SQLite::Statement insert{*database_, "INSERT INTO rows VALUES (?, ?, ?, ?)"};
  source([&](PartitionId partition, std::string_view key, std::string_view value) {
    insert.bind(1, static_cast<std::int64_t>(partition));
    bind_bytes(insert, 2, key);
    bind_bytes(insert, 3, value);
    insert.bind(4, row_checksum(value));
    insert.exec();
    insert.reset();
  });
  database_->exec("COMMIT");
}

NewBackup ScratchDatabase::to_backup() {
  database_.reset();
  // A copy of a state file says there that it has a log, and whoever read it would make side files.
  constexpr off_t journal_mode_at = 18;
  if (pwrite(fileno(file_.get()), "\1\1", 2, journal_mode_at) != 2) {
    throw std::system_error{errno, std::generic_category()};
  }
  return file_;
}

tl::unexpected<Error> backup_failure(const std::runtime_error& error) {
  return failure(ErrorCode::unavailable,
                 fmt::format("the state cannot be copied to a temporary file in TMPDIR or /tmp: {}",
                             printable(error.what())));
}

Expected<NewBackup> back_up_rows(const std::function<Expected<void>(const RowSink&)>& source) try {
  ScratchDatabase scratch;
  Expected<void> read;
  scratch.fill([&](const RowSink& sink) { read = source(sink); });
  return read.map([&] { return scratch.to_backup(); });
} catch (const std::runtime_error& error) {
  return backup_failure(error);
}

}  // namespace populace
