// The schema and the leases. The rows are in store_contract_test.cpp.

#include <array>
#include <gtest/gtest.h>
#include <populace/postgres_store.hpp>

#include "src/state/rows.hpp"
#include "src/store/postgres/leases.hpp"
#include "src/store/postgres/schema.hpp"
#include "tests/store/empty_database.hpp"
#include "tests/support/contains.hpp"

namespace populace::postgres {
namespace {

class PostgresDatabase : public testing::Test {
 protected:
  static constexpr PartitionId forest{5};

  Holder join() {
    open_schema(connection);
    const Holder holder{.node = enlist(connection), .life = NodeLife{1}};
    renew_for_an_hour(holder);
    return holder;
  }
  Roster renew_for_an_hour(Holder holder) {
    return renew(connection, {.holder = holder, .address = "here"}, std::chrono::hours{1});
  }
  /// 0 if it is refused.
  std::uint64_t claim_forest(Holder holder, Fence handed = {}) {
    return number(claim(connection, holder, {{forest, handed}})[forest]);
  }
  [[nodiscard]] std::string refusal() const { return open_postgres_store(url).error().message; }

  std::string url = empty_database();
  Connection connection{{.url = url}};
};

TEST_F(PostgresDatabase, OfANewerFormatIsRefusedAndLeftAsItIs) {
  open_schema(connection);
  connection.run("UPDATE populace.format SET version = 99");
  EXPECT_TRUE(contains(refusal(), "format 99"));
  EXPECT_EQ(connection.run("SELECT version FROM populace.format").number(0, 0), 99);
}

TEST_F(PostgresDatabase, WithAnotherProgramsSchemaIsRefused) {
  connection.run_script("CREATE SCHEMA populace; CREATE TABLE populace.census (n int)");
  EXPECT_TRUE(contains(refusal(), "something other than populace's state"));
}

TEST_F(PostgresDatabase, ThatEndedAnIdleConnectionIsReachedAgainWithNoFailure) {
  const auto store = open_postgres_store(url).value();
  connection.run(R"(SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
                    WHERE application_name = 'populace' AND pid <> pg_backend_pid())");
  EXPECT_TRUE(store->commit(std::array{PartitionChange{.writes = {{"a", "1"}}}}));
}

TEST_F(PostgresDatabase, GivesAZoneToAnotherNodeOnlyOnceItsLeaseHasEnded) {
  const auto ann = join();
  const auto bob = join();
  EXPECT_EQ(claim_forest(ann), 1);
  EXPECT_EQ(claim_forest(bob), 0);
  renew(connection, {.holder = ann}, Duration{-1});
  EXPECT_EQ(claim_forest(bob), 2);
  renew_for_an_hour(ann);
  EXPECT_EQ(claim_forest(ann), 0);
}

TEST_F(PostgresDatabase, IsNotBlockedByTheTransactionOfAFrozenNode) {
  const auto ann = join();
  claim_forest(ann);
  Connection frozen{{.url = url, .idle_limit = std::chrono::hours{1}}};
  frozen.run_script("BEGIN; UPDATE populace.partitions SET epoch = epoch");
  EXPECT_EQ(claim_forest(join()), 0);
  renew(connection, {.holder = ann, .joined = true}, Duration{-1});
  EXPECT_EQ(claim_forest(join()), 2);
  EXPECT_THROW(frozen.run_script("COMMIT"), Failure);
  EXPECT_TRUE(renew_for_an_hour(join()).any_lapsed);
}

TEST_F(PostgresDatabase, GivesAHandedZoneToOneNodeAtOnce) {
  const auto fence = Fence{claim_forest(join())};
  EXPECT_EQ(claim_forest(join(), fence), 2);
  EXPECT_EQ(claim_forest(join(), fence), 0);
}

TEST_F(PostgresDatabase, EndsTheLeasesOfALifeThatALateRenewalCannotBringBack) {
  const auto ann = join();
  claim_forest(ann);
  renew_for_an_hour({.node = ann.node, .life = NodeLife{2}});
  renew_for_an_hour(ann);
  EXPECT_EQ(claim_forest(join()), 2);
}

TEST_F(PostgresDatabase, NamesTheHomeWhileItsLeaseRuns) {
  const auto ann = join();
  const auto bob = join();
  claim(connection, ann, {{home_partition, {}}});
  EXPECT_EQ(renew_for_an_hour(bob).home.value().holder, ann);
  withdraw(connection, ann.node);
  const auto roster = renew_for_an_hour(bob);
  EXPECT_FALSE(roster.home);
  EXPECT_EQ(roster.term, Fence{1});
  EXPECT_EQ(roster.nodes.size(), 1);
}

}  // namespace
}  // namespace populace::postgres
