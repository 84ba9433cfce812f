#include "src/state/journal.hpp"

#include <gtest/gtest.h>
#include <populace/memory_store.hpp>

#include "src/placement/random.hpp"

namespace populace::test {
namespace {

using Numbers = std::vector<std::uint64_t>;

void append_numbers(const std::vector<Event>& events, Numbers& numbers) {
  for (const auto& event : events) {
    numbers.push_back(seq_of(event));
  }
}

class AJournal : public testing::Test {
 protected:
  AJournal() { reopen(); }

  void reopen() {
    auto stored = rows();
    journal = Journal{stored, options};
  }

  Numbers raise(std::size_t count, const Event& event = DayStarted{}) {
    std::vector<Event> events(count, event);
    journal.number_events(events);
    Numbers numbers;
    append_numbers(events, numbers);
    return numbers;
  }

  void commit() {
    ASSERT_TRUE(store_.commit(std::array{PartitionChange{
        .partition = journal_partition, .writes = journal.take_writes({}, false)}}));
  }

  PartitionRows rows() { return PartitionRows::load(store_, journal_partition).value(); }

  Numbers stored_events() {
    Numbers numbers;
    auto stored = rows();
    for (const auto& row : stored.all<EventsRow>()) {
      append_numbers(row.events, numbers);
    }
    return numbers;
  }

  SpawnerOptions options{.kept_events = 5, .kept_requests = 2};
  Journal journal;

 private:
  MemoryStore store_;
};

TEST_F(AJournal, NumbersEventsFromOneAndGoesOnAfterARestart) {
  EXPECT_EQ(raise(2), (Numbers{1, 2}));
  commit();
  reopen();
  EXPECT_EQ(raise(1), Numbers{3});
}

TEST_F(AJournal, NumbersOnEvenIfItKeepsNoEvent) {
  options.kept_events = 0;
  reopen();
  raise(2);
  commit();
  reopen();
  EXPECT_EQ(raise(1), Numbers{3});
  EXPECT_EQ(stored_events(), Numbers{});
}

TEST_F(AJournal, AlwaysHoldsTheNewestEventsWithoutAGapAndNotManyMore) {
  Random random{Seed{1}};
  auto last = raise(5).back();
  for (int round = 0; round < 300; ++round) {
    for (auto batches = random.below(4); batches > 0; --batches) {
      last += raise(random.below(9)).size();
    }
    commit();
    if (random.below(10) == 0) {
      reopen();
    }
    const auto stored = stored_events();
    ASSERT_GE(stored.size(), 5U);
    ASSERT_LE(stored.size(), 15U);
    ASSERT_EQ(stored.back(), last);
    ASSERT_EQ(stored.back() - stored.front() + 1, stored.size());
  }
}

TEST_F(AJournal, KeepsRefusalsBesideTheOtherEvents) {
  raise(2);
  for (int round = 0; round < 4; ++round) {
    raise(100, PlacementRefused{});
    commit();
    reopen();
  }
  EXPECT_EQ(stored_events(), (Numbers{1, 2, 398, 399, 400, 401, 402}));
}

TEST_F(AJournal, KeepsTheNewestAnswersThroughARestart) {
  journal.note_answer({"a", true});
  journal.note_answer({"b", SpawnerId{7}});
  commit();
  reopen();
  journal.note_answer({"c", false});
  commit();
  const auto requests = rows().all<RequestRow>();
  ASSERT_EQ(requests.size(), 2U);
  EXPECT_EQ(requests[0].request_id, "b");
  EXPECT_EQ(requests[0].outcome, Outcome{SpawnerId{7}});
  EXPECT_EQ(requests[1].request_id, "c");
}

TEST_F(AJournal, StampsTheCommitsOfOthersAndCausesNoneByItself) {
  raise(1);
  commit();
  reopen();
  EXPECT_TRUE(journal.take_writes({}, false).empty());
  EXPECT_EQ(journal.take_writes({}, true).size(), 1U);
}

TEST_F(AJournal, WithoutAStoreOnlyNumbers) {
  journal = {};
  EXPECT_EQ(raise(2), (Numbers{1, 2}));
  journal.note_answer({"a", true});
  EXPECT_TRUE(journal.take_writes({}, true).empty());
}

}  // namespace
}  // namespace populace::test
