#pragma once

#include <SQLiteCpp/Database.h>
#include <optional>

#include "src/store/backup.hpp"

namespace populace {

/// A database with no name and no journal, in the folder for temporary files. Failures throw.
class ScratchDatabase {
 public:
  ScratchDatabase();

  SQLite::Database& database() { return *database_; }

  /// Makes it a state file of the rows that `source` shows to its sink.
  void fill(const std::function<void(const RowSink&)>& source);

  /// Closes the database.
  NewBackup to_backup();

 private:
  NewBackup file_;
  std::optional<SQLite::Database> database_;
};

/// For what was thrown while a backup was made in one.
tl::unexpected<Error> backup_failure(const std::runtime_error& error);

}  // namespace populace
