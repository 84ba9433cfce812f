#include <SQLiteCpp/Database.h>
#include <csignal>
#include <gtest/gtest.h>
#include <populace/sqlite_store.hpp>
#include <string>
#include <sys/resource.h>
#include <vector>

#include "src/state/format.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

class SqliteFile : public testing::Test {
 protected:
  static std::vector<PartitionChange> rows_of(int count, const std::string& value) {
    PartitionChange change{.partition = PartitionId{1}};
    for (int row = 0; row < count; ++row) {
      change.writes.push_back({std::to_string(row), value});
    }
    return {change};
  }

  void fill() const { ASSERT_TRUE(open_sqlite_store(file).value()->commit(rows_of(2000, "wolf"))); }

  void run_sql(const std::string& sql) const {
    SQLite::Database{file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE}.exec(sql);
  }

  void expect_refused_untouched(const std::string& cause) const {
    const auto before = folder.read("state.db");
    const auto store = open_sqlite_store(file);
    ASSERT_FALSE(store);
    EXPECT_TRUE(store.error().message.starts_with(file.string() + ": " + cause))
        << store.error().message;
    EXPECT_TRUE(folder.read("state.db") == before);
  }

  ScratchFolder folder;
  std::filesystem::path file = folder / "state.db";
};

TEST_F(SqliteFile, HasOneWriterAtATime) {
  fill();
  auto first_store = open_sqlite_store(file).value();
  const auto second_store = open_sqlite_store(file);
  ASSERT_FALSE(second_store);
  EXPECT_EQ(second_store.error().message, file.string() + ": is in use by another process");
  first_store.reset();
  EXPECT_TRUE(open_sqlite_store(file));
}

TEST_F(SqliteFile, RefusesSomeonesNotesOfAnyLength) {
  for (const std::size_t length : {1, 2, 99, 5000}) {
    folder.write("state.db", std::string(length, 'n'));
    expect_refused_untouched("is not a state file");
  }
}

TEST_F(SqliteFile, RefusesAnotherProgramsDatabase) {
  run_sql("CREATE TABLE accounts (name)");
  expect_refused_untouched("is a database of some other program");
}

TEST_F(SqliteFile, RefusesANewerFormat) {
  fill();
  run_sql("PRAGMA user_version = 999");
  expect_refused_untouched("is of format 999");
}

TEST_F(SqliteFile, OfAnOlderFormatIsStampedByTheFirstCommitThatWritesARow) {
  const auto stamp = [&] {
    return SQLite::Database{file.string()}.execAndGet("PRAGMA user_version").getUInt();
  };
  fill();
  run_sql("PRAGMA user_version = " + std::to_string(state_format - 1));
  auto store = open_sqlite_store(file).value();
  ASSERT_TRUE(store->commit(rows_of(0, "")));
  ASSERT_TRUE(store->claim(std::vector{PartitionId{1}}));
  auto rows = rows_of(1, "bear");
  ASSERT_FALSE(store->commit(rows));
  store.reset();
  EXPECT_EQ(stamp(), state_format - 1);
  rows.front().fence = Fence{1};
  ASSERT_TRUE(open_sqlite_store(file).value()->commit(rows));
  EXPECT_EQ(stamp(), state_format);
}

TEST_F(SqliteFile, RefusesAFileThatWasCutShort) {
  fill();
  resize_file(file, file_size(file) / 2);
  expect_refused_untouched("is damaged");
}

TEST_F(SqliteFile, NoticesAChangedByteInARow) {
  fill();
  auto bytes = folder.read("state.db");
  bytes[bytes.rfind("wolf")] = 'g';
  folder.write("state.db", bytes);
  const auto loaded = open_sqlite_store(file).value()->load(PartitionId{1}, [](auto, auto) {});
  ASSERT_FALSE(loaded);
  EXPECT_EQ(loaded.error().message, file.string() + ": is damaged: a row's checksum is wrong");
}

TEST_F(SqliteFile, NamesAFolderThatIsMissing) {
  const auto store = open_sqlite_store(folder / "nowhere/state.db");
  ASSERT_FALSE(store);
  EXPECT_NE(
      store.error().message.find("nowhere/state.db: cannot be opened: its folder does not exist"),
      std::string::npos);
}

TEST_F(SqliteFile, GoesOnOnceAFullDiskHasRoomAgain) {
  const auto store = open_sqlite_store(file).value();
  const auto large = rows_of(200, std::string(10'000, 'x'));
  const auto count_rows = [&] {
    int count = 0;
    EXPECT_TRUE(store->load(PartitionId{1}, [&](auto, auto) { ++count; }));
    return count;
  };
  rlimit roomy{};
  getrlimit(RLIMIT_FSIZE, &roomy);
  const rlimit full{.rlim_cur = 100'000, .rlim_max = roomy.rlim_max};
  auto* const handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  const auto while_full = store->commit(large);
  setrlimit(RLIMIT_FSIZE, &roomy);
  std::signal(SIGXFSZ, handler);

  EXPECT_FALSE(while_full);
  EXPECT_EQ(count_rows(), 0);
  EXPECT_TRUE(store->commit(large));
  EXPECT_EQ(count_rows(), 200);
}

}  // namespace
}  // namespace populace
