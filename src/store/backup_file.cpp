#include <SQLiteCpp/Statement.h>
#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>
#include <fstream>
#include <string>
#include <utility>

#include "messages/pack/message_pack.hpp"
#include "src/state/issued_ids.hpp"
#include "src/store/sqlite_backup.hpp"
#include "src/store/sqlite_file.hpp"

namespace populace {
namespace {

/// What a file's first bytes say, which can be read without SQLite's touching its side files.
struct FileHeader {
  explicit FileHeader(const std::filesystem::path& file) {
    std::string bytes(100, '\0');
    std::ifstream{file, std::ios::binary}.read(bytes.data(), std::ssize(bytes));
    const bool is_database = bytes.starts_with("SQLite format 3");
    uses_log = is_database && bytes[18] == 2;
    is_backup = is_database && !uses_log && bytes.substr(68, 4) == "popu";
  }

  bool uses_log = false;  ///< as a state file does once a service has opened it
  bool is_backup = false;
};

/// A service's state needs its log. Beside any other file a log is stale, yet SQLite would apply it
/// unless the file is `immutable`.
SQLite::Database open_for_reading(const std::filesystem::path& file) {
  if (!is_regular_file(file)) {
    throw std::runtime_error{exists(file) ? "is not a plain file" : "does not exist"};
  }
  auto path = canonical(file).string();
  if (FileHeader{file}.uses_log && std::filesystem::exists(path + "-wal")) {
    return open_exclusively(file);
  }
  for (const char special : {'%', '?', '#'}) {
    boost::replace_all(path, std::string{special}, fmt::format("%{:X}", int{special}));
  }
  return {"file:" + path + "?immutable=1", SQLite::OPEN_READONLY | SQLite::OPEN_URI};
}

class BackupFile final : public Backup {
 public:
  explicit BackupFile(const std::filesystem::path& file) : database_{open_for_reading(file)} {
    if (!is_blank(database_)) {
      check_is_sound(database_);
      scan([this](PartitionId, std::string_view key, std::string_view value) { note(key, value); });
    }
    if (summary_.rows == 0) {
      throw std::runtime_error{"holds no state"};
    }
  }

  [[nodiscard]] BackupSummary summary() const override { return summary_; }

  void read(const IssuedIds& replaced, const RowSink& sink) override {
    if (!issued_.is_behind(replaced)) {
      scan(sink);
      return;
    }
    // A reader that resumed within the kept events would not be told of the gap after them. A key
    // starts with its table.
    const auto events_table = erase_row(EventsRow{}).key.front();
    scan([&](PartitionId partition, std::string_view key, std::string_view value) {
      const auto is_here = [&](const auto& place) {
        return place.first == partition && place.second == key;
      };
      if (!key.starts_with(events_table) && std::ranges::none_of(IssuedIds::places(), is_here)) {
        sink(partition, key, value);
      }
    });
    for (const auto& change : issued_.skipping(replaced)) {
      for (const auto& [key, value] : change.writes) {
        sink(change.partition, key, *value);
      }
    }
  }

 private:
  void scan(const RowSink& sink) {
    SQLite::Statement rows{database_, "SELECT key, value, checksum, partition FROM rows"};
    while (rows.executeStep()) {
      sink(static_cast<PartitionId>(rows.getColumn(3).getInt64()), bytes_of(rows.getColumn(0)),
           checked_value(rows));
    }
  }

  void note(std::string_view key, std::string_view value) try {
    const auto row = unpack_row(value);
    if (erase_row(row).key != key) {
      throw std::runtime_error{"is damaged: a row is under the wrong key"};
    }
    ++summary_.rows;
    if (const auto* counters = std::get_if<CountersRow>(&row)) {
      summary_.last_partition = counters->partition;
    } else if (const auto* journal = std::get_if<JournalRow>(&row)) {
      summary_.last_commit = journal->time;
    } else if (!std::holds_alternative<JobQueueRow>(row)) {
      return;
    }
    issued_.note(value);
  } catch (const UnpackError& error) {
    throw std::runtime_error{fmt::format("is damaged: in a row, {}", error.what())};
  }

  SQLite::Database database_;
  BackupSummary summary_{.last_partition = journal_partition};
  IssuedIds issued_;
};

}  // namespace

Expected<std::unique_ptr<Backup>> open_backup(const std::filesystem::path& file) try {
  return std::make_unique<BackupFile>(file);
} catch (const std::runtime_error& error) {
  return open_failure(file, error);
}

Expected<void> check_can_take_backup(const std::filesystem::path& file) try {
  if (!file.has_filename() || (exists(file) && !is_regular_file(file))) {
    throw std::runtime_error{"is not a plain file"};
  }
  const auto path = weakly_canonical(file).string();
  for (const auto* suffix : side_file_suffixes) {
    if (path.ends_with(suffix)) {
      throw std::runtime_error{fmt::format(
          "ends in {}, so SQLite may delete it as a side file; choose another name", suffix)};
    }
    if (std::filesystem::exists(path + suffix)) {
      throw std::runtime_error{fmt::format(
          "has a {} file beside it, as a service's state has; choose another name", suffix)};
    }
  }
  if (exists(file) && file_size(file) > 0 && !FileHeader{file}.is_backup) {
    throw std::runtime_error{"exists, and is not an earlier backup; choose another name"};
  }
  return {};
} catch (const std::runtime_error& error) {
  return open_failure(file, error);
}

}  // namespace populace
