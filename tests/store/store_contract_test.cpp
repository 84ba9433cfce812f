// What every store must do.

#include <array>
#include <gtest/gtest.h>
#include <map>
#include <populace/memory_store.hpp>
#include <populace/postgres_store.hpp>
#include <populace/sqlite_store.hpp>
#include <string>

#include "tests/store/empty_database.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

using namespace std::string_literals;
using StoredRows = std::map<std::string, std::string>;

constexpr PartitionId first{1};
constexpr PartitionId second{0xffff'ffff'ffff'fff0};

class StoreContract : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (GetParam() == "postgres") {
      database_url = empty_database();
    }
    reopen();
  }

  /// As after a restart of the program.
  void reopen() {
    if (GetParam() == "sqlite") {
      store.reset();
      store = open_sqlite_store(folder / "state.db").value();
    } else if (GetParam() == "postgres") {
      store = open_postgres_store(database_url).value();
    } else if (store) {
      store = MemoryStore::restore(dynamic_cast<MemoryStore&>(*store).snapshot()).value();
    } else {
      store = std::make_shared<MemoryStore>();
    }
  }

  [[nodiscard]] bool commit(const std::vector<PartitionChange>& changes) const {
    return store->commit(changes).has_value();
  }

  [[nodiscard]] StoredRows rows(PartitionId partition) const {
    StoredRows found;
    EXPECT_TRUE(store->load(partition, [&](auto key, auto value) { found.emplace(key, value); }));
    return found;
  }

  [[nodiscard]] Fence claim(PartitionId partition) const {
    return store->claim(std::array{partition}).value().at(0);
  }

  ScratchFolder folder;
  std::string database_url;
  std::shared_ptr<Store> store;
};

TEST_P(StoreContract, ANewStoreHasNoRows) { EXPECT_EQ(rows(first), StoredRows{}); }

TEST_P(StoreContract, PartitionsKeepTheirRowsApart) {
  ASSERT_TRUE(commit({{.partition = first, .writes = {{"a", "1"}, {"b", "2"}}},
                      {.partition = second, .writes = {{"a", "3"}}}}));
  EXPECT_EQ(rows(first), (StoredRows{{"a", "1"}, {"b", "2"}}));
  EXPECT_EQ(rows(second), (StoredRows{{"a", "3"}}));
}

TEST_P(StoreContract, WritesApplyInOrder) {
  ASSERT_TRUE(commit({{.partition = first, .writes = {{"a", "1"}, {"b", "2"}, {"a", "3"}, {"c"}}},
                      {.partition = first, .writes = {{"b"}, {"c", "4"}}}}));
  EXPECT_EQ(rows(first), (StoredRows{{"a", "3"}, {"c", "4"}}));
}

TEST_P(StoreContract, AnyBytesSurviveAReopening) {
  const StoredRows odd{
      {"\0"s, ""}, {"\0\xff'; --"s, "\0\xfe"s}, {"big", std::string(1 << 20, 'x')}};
  PartitionChange change{.partition = first};
  for (const auto& [key, value] : odd) {
    change.writes.push_back({key, value});
  }
  ASSERT_TRUE(commit({change}));
  reopen();
  EXPECT_EQ(rows(first), odd);
}

TEST_P(StoreContract, LongKeysThatDifferOnlyAtTheirEndsStayApart) {
  const std::string stem(20'000, 'k');
  ASSERT_TRUE(commit({{.partition = first, .writes = {{stem + "a", "1"}, {stem + "b", "2"}}}}));
  ASSERT_TRUE(commit({{.partition = first, .writes = {{stem + "a"}, {stem + "b", "3"}}}}));
  EXPECT_EQ(rows(first), (StoredRows{{stem + "b", "3"}}));
}

TEST_P(StoreContract, ADroppedPartitionIsForgottenWithItsFence) {
  const auto fence = claim(first);
  ASSERT_TRUE(commit({{.partition = second, .writes = {{"a", "1"}}},
                      {.partition = first, .fence = fence, .writes = {{"a", "2"}}},
                      {.partition = first, .fence = fence, .drop = true}}));
  EXPECT_EQ(rows(first), StoredRows{});
  EXPECT_EQ(rows(second).size(), 1);
  EXPECT_EQ(claim(first), fence);
}

TEST_P(StoreContract, EachClaimRaisesOnlyItsOwnFence) {
  EXPECT_EQ(claim(first), Fence{1});
  EXPECT_EQ(store->claim(std::array{second, first}).value(), (std::vector{Fence{1}, Fence{2}}));
}

TEST_P(StoreContract, AStaleFenceFailsTheWholeCommit) {
  const auto stale = claim(second);
  const auto current = claim(second);
  EXPECT_FALSE(commit({{.partition = first, .writes = {{"a", "1"}}},
                       {.partition = second, .fence = stale, .writes = {{"a", "2"}}}}));
  EXPECT_EQ(rows(first), StoredRows{});
  EXPECT_EQ(rows(second), StoredRows{});
  EXPECT_TRUE(commit({{.partition = second, .fence = current, .writes = {{"a", "2"}}}}));
}

INSTANTIATE_TEST_SUITE_P(Stores, StoreContract, testing::Values("memory", "sqlite"),
                         [](const auto& store) { return store.param; });
INSTANTIATE_TEST_SUITE_P(Postgres, StoreContract, testing::Values("postgres"));

}  // namespace
}  // namespace populace
