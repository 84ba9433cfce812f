#include "src/store/sqlite_backup.hpp"

#include <atomic>
#include <gtest/gtest.h>
#include <populace/sqlite_store.hpp>
#include <thread>

#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

/// A state that takes a backup several steps, with a counter at its start and another at its end.
class SqliteBackup : public testing::Test {
 protected:
  SqliteBackup() {
    count(0);
    PartitionChange filler{.partition = PartitionId{2}};
    for (int row = 0; row < 20'000; ++row) {
      filler.writes.push_back({.key = std::to_string(row), .value = std::string(800, 'x')});
    }
    EXPECT_TRUE(store->commit({&filler, 1}));
  }

  void count(int value) {
    const std::vector<Write> counter{{.key = "count", .value = std::to_string(value)}};
    const std::vector<PartitionChange> changes{{.partition = PartitionId{1}, .writes = counter},
                                               {.partition = PartitionId{3}, .writes = counter}};
    EXPECT_TRUE(store->commit(changes));
    committed = value;
  }

  std::vector<int> counters_in(const NewBackup& backup) {
    std::string bytes(std::size_t{32} << 20U, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), backup.get()));
    const auto copy = open_sqlite_store(folder.write("copy.db", bytes)).value();
    std::vector<int> counters;
    for (const auto partition : {PartitionId{1}, PartitionId{3}}) {
      const auto read = [&](std::string_view /*key*/, std::string_view value) {
        counters.push_back(std::stoi(std::string{value}));
      };
      EXPECT_TRUE(copy->load(partition, read));
    }
    return counters;
  }

  ScratchFolder folder;
  std::shared_ptr<StateFileStore> store = StateFileStore::open(folder / "state.db").value();
  std::atomic<int> committed = 0;
};

TEST_F(SqliteBackup, IsOfOneMomentWhileCommitsGoOn) {
  const std::jthread committer{[this](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      count(committed + 1);
    }
  }};
  for (int round = 0; round < 3; ++round) {
    const int before = committed;
    const auto counters = counters_in(store->back_up({}).value());
    EXPECT_EQ(counters.at(0), counters.at(1));
    EXPECT_GE(counters.at(0), before);
  }
}

TEST_F(SqliteBackup, IsGivenUpWhenTheServiceStops) {
  std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(store->back_up(stop.get_token()).error().message, "the service is stopping");
  count(1);
  EXPECT_EQ(counters_in(store->back_up({}).value()), (std::vector{1, 1}));
}

}  // namespace
}  // namespace populace
