// The schema and the leases. The rows are in store_contract_test.cpp.

#include <array>
#include <gtest/gtest.h>
#include <populace/postgres_store.hpp>
#include <populace/spawner_service.hpp>

#include "src/state/format.hpp"
#include "src/state/rows.hpp"
#include "src/store/postgres/leases.hpp"
#include "src/store/postgres/rollback_detector.hpp"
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
    const Holder holder{.node = enlist(connection), .lease = LeaseNumber{1}};
    renew_for_an_hour(holder);
    return holder;
  }
  Membership renew_for_an_hour(Holder holder) {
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

TEST_F(PostgresDatabase, OfAnOlderFormatIsStampedByTheFirstCommitThatWritesARow) {
  const auto stamp = [&] {
    return connection.run("SELECT version FROM populace.format").number(0, 0);
  };
  const auto store = open_postgres_store(url).value();
  connection.run("UPDATE populace.format SET version = version - 1");
  const auto fence = store->claim(std::array{forest}).value().front();
  ASSERT_TRUE(store->check_continuity());
  ASSERT_TRUE(store->commit(std::array{PartitionChange{forest, fence}}));
  ASSERT_FALSE(store->commit(std::array{PartitionChange{forest, Fence{9}, {{"a", "1"}}}}));
  EXPECT_EQ(stamp(), state_format - 1);
  ASSERT_TRUE(store->commit(std::array{PartitionChange{forest, fence, {{"a", "1"}}}}));
  EXPECT_EQ(stamp(), state_format);
}

TEST_F(PostgresDatabase, ThatLacksTheLastCommitTakesNoMoreUntilItIsClaimedAgain) {
  const auto store = open_postgres_store(url).value();
  const auto claim_and_write = [&] {
    const auto fence = store->claim(std::array{forest}).value().front();
    const std::array change{PartitionChange{forest, fence, {{"a", "1"}}}};
    EXPECT_TRUE(store->commit(change) && store->commit(change));
    EXPECT_EQ(store->check_continuity(), Continuity::intact);
    return change;
  };
  for (const auto* loss :
       {"UPDATE populace.writers SET commits = commits - 1", "DELETE FROM populace.writers"}) {
    const auto change = claim_and_write();
    connection.run(loss);
    EXPECT_TRUE(contains(store->commit(change).error().message, "went back"));
    EXPECT_EQ(store->check_continuity(), Continuity::went_back);
    EXPECT_EQ(store->check_continuity(), Continuity::went_back);
    EXPECT_FALSE(store->commit(change));
  }
  claim_and_write();
}

TEST_F(PostgresDatabase, ThatWentBackEndsATickLoopsServiceAndServesTheNext) {
  struct Barren final : World {
    std::optional<NewEntity> spawn(const SpawnOrder& /*order*/) override { return std::nullopt; }
    void despawn(EntityId /*entity*/) override {}
  } world;
  const auto store = open_postgres_store(url).value();
  const AddSpawner add{.definition = {.count = 0}};
  std::optional service{SpawnerService::create({}, world, {.store = store}).value()};
  const auto first = service->call(add).value();
  connection.run("UPDATE populace.writers SET commits = commits - 1");
  EXPECT_FALSE(service->call(add));
  service->poll(service->time() + std::chrono::minutes{1});
  EXPECT_EQ(service->call(ListSpawners{}).error().code, ErrorCode::unavailable);
  service.reset();
  service.emplace(SpawnerService::create({}, world, {.store = store}).value());
  EXPECT_EQ(number(service->call(add).value()), number(first) + 1'000'001);
}

TEST_F(PostgresDatabase, ThatHasACommitWhoseAnswerWasLostDidNotGoBack) {
  const auto store = open_postgres_store(url).value();
  const auto fence = store->claim(std::array{forest}).value().front();
  const std::array change{PartitionChange{forest, fence, {{"a", "1"}}}};
  ASSERT_TRUE(store->commit(change));
  connection.run("UPDATE populace.writers SET commits = commits + 1");
  EXPECT_EQ(store->check_continuity(), Continuity::intact);
  EXPECT_TRUE(store->commit(change));
}

TEST_F(PostgresDatabase, ThatAnotherServiceClaimedIsNotTakenBackWhenItGoesBack) {
  const auto store = open_postgres_store(url).value();
  const auto fence = store->claim(std::array{forest}).value().front();
  ASSERT_TRUE(store->commit(std::array{PartitionChange{forest, fence, {{"a", "1"}}}}));
  ASSERT_TRUE(open_postgres_store(url).value()->claim(std::array{forest}));
  EXPECT_TRUE(contains(store->check_continuity().error().message, "taken over"));
  connection.run("DELETE FROM populace.writers");
  connection.run("UPDATE populace.partitions SET epoch = 1");
  EXPECT_TRUE(contains(store->check_continuity().error().message, "taken over"));
}

TEST_F(PostgresDatabase, ThatWentBackIsNoticedByANodeThatOnlyReadIt) {
  const auto store = open_postgres_store(url).value();
  const auto issue = [&](std::uint64_t last) {
    ASSERT_TRUE(store->commit(std::array{
        PartitionChange{home_partition, {}, {put_row(CountersRow{.owner = SpawnerId{last}})}},
        PartitionChange{journal_partition,
                        {},
                        {put_row(JournalRow{.last_event = last}), put_row(EventsRow{last})}}}));
  };
  RollbackDetector reader;
  issue(50);
  EXPECT_FALSE(reader.went_back(connection));
  issue(40);
  EXPECT_TRUE(reader.went_back(connection));
  reader.fence_off(connection);
  EXPECT_FALSE(reader.went_back(connection));
  auto home = PartitionRows::load(*store, home_partition).value();
  auto journal = PartitionRows::load(*store, journal_partition).value();
  EXPECT_EQ(home.only<CountersRow>().value().owner, SpawnerId{1'000'050});
  EXPECT_EQ(journal.only<JournalRow>().value().last_event, 1'000'050);
  EXPECT_TRUE(journal.all<EventsRow>().empty());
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
  renew_for_an_hour({.node = ann.node, .lease = LeaseNumber{2}});
  renew_for_an_hour(ann);
  EXPECT_EQ(claim_forest(join()), 2);
}

TEST_F(PostgresDatabase, NamesTheHomeWhileItsLeaseRuns) {
  const auto ann = join();
  const auto bob = join();
  claim(connection, ann, {{home_partition, {}}});
  EXPECT_EQ(renew_for_an_hour(bob).home.value().holder, ann);
  withdraw(connection, ann.node);
  const auto membership = renew_for_an_hour(bob);
  EXPECT_FALSE(membership.home);
  EXPECT_EQ(membership.home_fence, Fence{1});
  EXPECT_EQ(membership.nodes.size(), 1);
}

}  // namespace
}  // namespace populace::postgres
