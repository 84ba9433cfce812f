#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <algorithm>
#include <fmt/format.h>
#include <populace/sqlite_store.hpp>
#include <stdexcept>
#include <string>
#include <utility>
#include <zlib.h>

#include "messages/text.hpp"
#include "src/state/format.hpp"
#include "src/store/sqlite_file.hpp"

namespace populace {
namespace {

/// SQLite checks its own structure, but not the bytes in it.
std::uint32_t row_checksum(std::string_view value) {
  return static_cast<std::uint32_t>(
      crc32_z(0, reinterpret_cast<const Bytef*>(value.data()), value.size()));
}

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

  void bind_bytes(int parameter, const std::string& bytes) {
    statement_.bindNoCopy(parameter, static_cast<const void*>(bytes.data()),
                          static_cast<int>(bytes.size()));
  }

  std::string_view bytes(int index) {
    const auto column = statement_.getColumn(index);
    const auto* start = static_cast<const char*>(column.getBlob());
    return {start, static_cast<std::size_t>(column.getBytes())};
  }

 private:
  SQLite::Statement& statement_;
};

class SqliteStore final : public Store {
 public:
  SqliteStore(const std::filesystem::path& file, std::string label)
      : label_{std::move(label)}, database_{open_state_file(file)} {}

  Expected<void> commit(std::span<const PartitionChange> changes) override try {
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
      try {
        if (!rows->executeStep()) {
          return {};
        }
        if (row_checksum(rows.bytes(1)) != rows->getColumn(2).getUInt()) {
          throw std::runtime_error{"is damaged: a row's checksum is wrong"};
        }
      } catch (const std::runtime_error& error) {
        return failed(error);
      }
      read(rows.bytes(0), rows.bytes(1));
    }
  }

  Expected<std::vector<Fence>> claim(std::span<const PartitionId> partitions) override try {
    std::vector<Fence> fences;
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

 private:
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
      write.bind_bytes(2, key);
      if (value) {
        write.bind_bytes(3, *value);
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

Expected<std::shared_ptr<Store>> open_sqlite_store(const std::filesystem::path& file) {
  const auto label = printable(file.string());
  try {
    return std::make_shared<SqliteStore>(file, label);
  } catch (const std::runtime_error& error) {
    return failure(ErrorCode::unavailable, fmt::format("{}: {}", label, error.what()));
  }
}

}  // namespace populace
