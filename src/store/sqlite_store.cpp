#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <algorithm>
#include <fmt/format.h>
#include <mutex>
#include <populace/sqlite_store.hpp>
#include <sqlite3.h>
#include <stdexcept>
#include <string>
#include <utility>

#include "messages/text.hpp"
#include "src/state/format.hpp"
#include "src/store/scratch_database.hpp"
#include "src/store/sqlite_backup.hpp"
#include "src/store/sqlite_file.hpp"

namespace populace {
namespace {

/// 4 MiB, which is the most that a commit waits for during a backup.
constexpr int pages_per_step = 1024;

/// A thread that unlocks it cannot lock it again ahead of one that waits.
class FairMutex {
 public:
  void lock() {
    const std::scoped_lock next{waiting_};
    held_.lock();
  }
  void unlock() { held_.unlock(); }

 private:
  std::mutex waiting_;
  std::mutex held_;
};

bool puts_a_row(const PartitionChange& change) {
  return std::ranges::any_of(change.writes,
                             [](const Write& write) { return write.value.has_value(); });
}

/// One use of a prepared statement, whose first parameter is a partition.
class Use {
 public:
  Use(SQLite::Statement& statement, PartitionId partition) : statement_{statement} {
    statement_.bind(1, static_cast<std::int64_t>(number(partition)));
  }
  Use(const Use&) = delete;
  Use& operator=(const Use&) = delete;
  ~Use() { statement_.tryReset(); }

  SQLite::Statement* operator->() { return &statement_; }
  SQLite::Statement& operator*() { return statement_; }

 private:
  SQLite::Statement& statement_;
};

class SqliteStore final : public StateFileStore {
 public:
  explicit SqliteStore(const std::filesystem::path& file)
      : label_{printable(file.string())}, database_{open_state_file(file)} {}

  Expected<void> commit(std::span<const PartitionChange> changes) override try {
    const std::scoped_lock lock{writing_};
    SQLite::Transaction transaction{database_};
    for (const auto& change : changes) {
      if (fence_of(change.partition) != change.fence) {
        throw std::runtime_error{
            fmt::format("partition {} was claimed by another", number(change.partition))};
      }
    }
    for (const auto& change : changes) {
      apply(change);
    }
    const bool stamps = format_ < state_format && std::ranges::any_of(changes, puts_a_row);
    if (stamps) {
      stamp_format(database_);
    }
    transaction.commit();
    format_ = stamps ? state_format : format_;
    return {};
  } catch (const std::runtime_error& error) {
    return failed(error);
  }

  Expected<void> load(PartitionId partition, const RowReader& read) override {
    Use rows{select_rows_, partition};
    while (true) {
      std::string_view value;
      try {
        if (!rows->executeStep()) {
          return {};
        }
        value = checked_value(*rows);
      } catch (const std::runtime_error& error) {
        return failed(error);
      }
      read(bytes_of(rows->getColumn(0)), value);
    }
  }

  Expected<std::vector<Fence>> claim(std::span<const PartitionId> partitions) override try {
    std::vector<Fence> fences;
    const std::scoped_lock lock{writing_};
    SQLite::Transaction transaction{database_};
    for (const auto partition : partitions) {
      Use { raise_fence_, partition } -> exec();
      fences.push_back(fence_of(partition));
    }
    transaction.commit();
    return fences;
  } catch (const std::runtime_error& error) {
    return failed(error);
  }

  /// Between two steps, SQLite makes each commit of this connection in the copy too.
  Expected<NewBackup> back_up(const std::stop_token& stop) override try {
    ScratchDatabase scratch;
    {
      SQLite::Backup copying{scratch.database(), database_};
      for (int steps = 0; !copy_some(copying); ++steps) {
        if (stop.stop_requested()) {
          return failure(ErrorCode::unavailable, "the service is stopping");
        }
        // A commit that fails makes it start over.
        if (steps > 10 * (copying.getTotalPageCount() / pages_per_step + 1)) {
          return failure(ErrorCode::unavailable, "no backup can be made while commits fail");
        }
      }
    }
    return scratch.to_backup();
  } catch (const std::runtime_error& error) {
    return backup_failure(error);
  }

 private:
  /// True once the copy is whole.
  bool copy_some(SQLite::Backup& copying) {
    const std::scoped_lock lock{writing_};
    return copying.executeStep(pages_per_step) == SQLITE_DONE;
  }

  [[nodiscard]] tl::unexpected<Error> failed(const std::runtime_error& error) const {
    return failure(ErrorCode::unavailable, fmt::format("{}: {}", label_, error.what()));
  }

  Fence fence_of(PartitionId partition) {
    Use fence{select_fence_, partition};
    return fence->executeStep() ? static_cast<Fence>(fence->getColumn(0).getInt64()) : Fence{};
  }

  void apply(const PartitionChange& change) {
    for (const auto& [key, value] : change.writes) {
      Use write{value ? put_row_ : erase_row_, change.partition};
      bind_bytes(*write, 2, key);
      if (value) {
        bind_bytes(*write, 3, *value);
        write->bind(4, row_checksum(*value));
      }
      write->exec();
    }
    if (change.drop) {
      Use { drop_rows_, change.partition } -> exec();
      Use { drop_fence_, change.partition } -> exec();
    }
  }

  std::string label_;
  FairMutex writing_;  ///< a backup's step cannot run inside a transaction
  SQLite::Database database_;
  std::uint32_t format_ = format_of(database_);
  SQLite::Statement put_row_{database_,
                             "INSERT INTO rows VALUES (?1, ?2, ?3, ?4) "
                             "ON CONFLICT DO UPDATE SET value = ?3, checksum = ?4"};
  SQLite::Statement erase_row_{database_, "DELETE FROM rows WHERE partition = ? AND key = ?"};
  SQLite::Statement drop_rows_{database_, "DELETE FROM rows WHERE partition = ?"};
  SQLite::Statement select_rows_{database_,
                                 "SELECT key, value, checksum FROM rows WHERE partition = ?"};
  SQLite::Statement select_fence_{database_, "SELECT fence FROM fences WHERE partition = ?"};
  SQLite::Statement drop_fence_{database_, "DELETE FROM fences WHERE partition = ?"};
  SQLite::Statement raise_fence_{
      database_, "INSERT INTO fences VALUES (?, 1) ON CONFLICT DO UPDATE SET fence = fence + 1"};
};

}  // namespace

Expected<std::shared_ptr<StateFileStore>> StateFileStore::open(
    const std::filesystem::path& file) try {
  return std::make_shared<SqliteStore>(file);
} catch (const std::runtime_error& error) {
  return open_failure(file, error);
}

Expected<std::shared_ptr<Store>> open_sqlite_store(const std::filesystem::path& file) {
  return StateFileStore::open(file);
}

}  // namespace populace
