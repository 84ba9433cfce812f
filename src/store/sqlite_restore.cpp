#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>
#include <string>

#include "messages/text.hpp"
#include "src/state/issued_ids.hpp"
#include "src/store/scratch_database.hpp"
#include "src/store/sqlite_backup.hpp"
#include "src/store/sqlite_file.hpp"

namespace populace {
namespace {

/// What a restore finds in its way.
struct OldState {
  bool exists = false;
  IssuedIds issued{};
};

OldState read_old_state(SQLite::Database& database) {
  if (is_blank(database)) {
    return {};
  }
  check_is_state_file(database);
  OldState old;
  try {
    SQLite::Statement row{database,
                          "SELECT key, value, checksum FROM rows WHERE partition = ? AND key = ?"};
    for (const auto& [partition, key] : IssuedIds::places()) {
      row.bind(1, static_cast<std::int64_t>(partition));
      bind_bytes(row, 2, key);
      if (row.executeStep()) {
        old.issued.note(checked_value(row));
      }
      row.reset();
    }
    old.exists = database.execAndGet("SELECT EXISTS (SELECT 1 FROM rows)").getInt() != 0;
  } catch (const std::runtime_error&) {
    old.exists = true;  // damaged, which may be why it is restored
  }
  return old;
}

std::unique_ptr<ScratchDatabase> copy_to_scratch(Backup& backup, const IssuedIds& replaced) try {
  auto scratch = std::make_unique<ScratchDatabase>();
  scratch->fill([&](const RowSink& sink) { backup.read(replaced, sink); });
  return scratch;
} catch (const std::runtime_error& error) {
  throw std::runtime_error{backup_failure(error).value().message};
}

/// Pages are replaced, not rows, so it does not matter what damage they have. As that goes through
/// the file's own log or journal, it is atomic, and no stale side file is left to be applied later.
void overwrite(SQLite::Database& database, Backup& backup, const IssuedIds& replaced) try {
  const auto scratch = copy_to_scratch(backup, replaced);
  if (const int result = SQLite::Backup{database, scratch->database()}.executeStep();
      result != SQLITE_DONE) {
    throw std::runtime_error{sqlite3_errstr(result)};
  }
  checkpoint_on_close(database);
} catch (const std::runtime_error& error) {
  throw std::runtime_error{"is left as it was, as the restore failed: " + printable(error.what())};
}

}  // namespace

Expected<void> restore_state_file(Backup& backup, const std::filesystem::path& file,
                                  IfOccupied if_occupied) try {
  auto database = open_exclusively(file);
  database.exec("PRAGMA writable_schema = ON");  // else a file that was cut short cannot be opened
  const auto old = read_old_state(database);
  if (old.exists && if_occupied == IfOccupied::refuse) {
    throw std::runtime_error{std::string{occupied_notice}};
  }
  overwrite(database, backup, old.issued);
  return {};
} catch (const std::runtime_error& error) {
  return open_failure(file, error);
}

}  // namespace populace
