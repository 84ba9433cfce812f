#pragma once

// Making, reading and restoring state files as backups, for callers that do not see SQLite.

#include <array>
#include <filesystem>
#include <populace/store.hpp>
#include <stop_token>

#include "src/store/backup.hpp"

namespace populace {

/// SQLite keeps part of a database in files that have its name and one of these.
inline constexpr std::array side_file_suffixes{"-wal", "-shm", "-journal"};

/// What `open_sqlite_store` opens.
class StateFileStore : public Store {
 public:
  static Expected<std::shared_ptr<StateFileStore>> open(const std::filesystem::path& file);

  /// Any thread may call it while another commits. It has all that was committed when it returns.
  virtual Expected<NewBackup> back_up(const std::stop_token& stop) = 0;
};

/// A backup of the rows that `source` shows to its sink.
Expected<NewBackup> back_up_rows(const std::function<Expected<void>(const RowSink&)>& source);

/// Checks every row, and writes nothing. It also takes the state file of a service that is down.
Expected<std::unique_ptr<Backup>> open_backup(const std::filesystem::path& file);

/// Fails if `file` holds anything but a backup, or its name would confuse it with side files.
Expected<void> check_can_take_backup(const std::filesystem::path& file);

/// In one transaction. A state that is damaged or of a newer format can be replaced too.
Expected<void> restore_state_file(Backup& backup, const std::filesystem::path& file,
                                  IfOccupied if_occupied);

}  // namespace populace
