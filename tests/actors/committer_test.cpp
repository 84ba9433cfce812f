#include "actors/committer.hpp"

#include "tests/actors/support/actor_test.hpp"
#include "tests/actors/support/switchable_store.hpp"

namespace populace::test {
namespace {

class CommitterActor : public ActorTest {
 protected:
  static constexpr PartitionId forest{9};

  void start(std::map<PartitionId, Fence> fences = {}) {
    PartitionRows no_rows;
    committer = Child{spawn_committer(system(), environment(),
                                      {.registry = *registry,
                                       .ticker = *ticker,
                                       .store = store,
                                       .fences = std::move(fences),
                                       .journal = Journal{no_rows, options}},
                                      Launch::at_once)};
  }

  /// Sets a flag, and raises an event that names it.
  static Batch batch_of(const std::string& flag) {
    return {.writes = {put_row(FlagRow{.flag = flag})},
            .outputs = {.partition = forest, .events = {PhaseChanged{{}, flag}}}};
  }

  PartitionRows stored(PartitionId partition) {
    return PartitionRows::load(*store, partition).value();
  }

  void retry_at(double seconds) {
    EXPECT_EQ(ticker.take<WakeAt>().time, at(seconds));
    time().advance_to(at(seconds));
    send(ticker, *committer, Wake{});
  }

  std::shared_ptr<SwitchableStore> store = std::make_shared<SwitchableStore>();
  Probe registry{system()};
  Probe ticker{system()};
  Probe zone{system()};
  Child committer;
};

TEST_F(CommitterActor, CommitsAllWaitingBatchesAtOnceAndNumbersTheirEventsInOrder) {
  start();
  send_as(*zone, *committer, batch_of("a"));
  send(zone, *committer, batch_of("b"));
  const auto outputs = registry.take<Committed>().outputs;
  ASSERT_EQ(in_words(outputs), "phase_changed a, phase_changed b");
  EXPECT_EQ(std::get<PhaseChanged>(outputs[1].events[0]).seq, 2U);
  EXPECT_EQ(store->commits, 1);
  EXPECT_EQ(stored(forest).all<FlagRow>().size(), 2U);
  EXPECT_EQ(stored(journal_partition).only<JournalRow>().value().last_event, 2U);
}

TEST_F(CommitterActor, PassesOnOutputsThatNeedNoWriteWithoutTouchingTheStore) {
  start();
  send(zone, *committer, Batch{.outputs = {.answers = {{.request = awaited, .outcome = true}}}});
  EXPECT_EQ(in_words(registry.take<Committed>().outputs), "answer true");
  EXPECT_EQ(store->commits, 0);
}

TEST_F(CommitterActor, StoresTheAnswerToARequestIdWithItsEffects) {
  start();
  auto batch = batch_of("a");
  batch.outputs.answers = {{.request = {.number = RequestNumber{1}, .id = "r"}, .outcome = true}};
  send(zone, *committer, batch);
  registry.take<Committed>();
  EXPECT_EQ(stored(journal_partition).only<RequestRow>().value().request_id, "r");
  EXPECT_EQ(store->commits, 1);
}

TEST_F(CommitterActor, LetsNothingLeaveWhileTheStoreFailsAndLosesNothing) {
  start();
  store->failing = true;
  send(zone, *committer, batch_of("a"));
  EXPECT_EQ(registry.take<StoreStatus>().error.value().message, "the disk is full");
  send(zone, *committer, batch_of("b"));
  send(zone, *committer, Load{.partition = forest});
  retry_at(1);
  EXPECT_TRUE(registry.idle());
  EXPECT_TRUE(zone.idle());

  store->failing = false;
  retry_at(2);
  EXPECT_EQ(in_words(registry.take<Committed>().outputs), "phase_changed a, phase_changed b");
  EXPECT_EQ(registry.take<StoreStatus>().error, std::nullopt);
  EXPECT_EQ(zone.take<Loaded>().rows.all<FlagRow>().size(), 2U);
}

TEST_F(CommitterActor, RepeatsNoCommitOnAStoreThatWentBackAndEndsTheRegistry) {
  start();
  store->failing = true;
  send(zone, *committer, batch_of("a"));
  registry.take<StoreStatus>();
  store->failing = false;
  store->continuity = failure(ErrorCode::unavailable, "no answer");
  retry_at(1);
  EXPECT_TRUE(registry.idle());
  const auto reason = std::make_shared<Error>();
  (*registry)->attach_functor([reason](const caf::error& why) { *reason = from_caf_error(why); });
  store->continuity = Continuity::went_back;
  retry_at(2);
  send(zone, *committer, batch_of("b"));
  EXPECT_EQ(store->commits, 0);
  EXPECT_TRUE(contains(reason->message, "the store went back"));
  EXPECT_TRUE(contains(logged(), "the store went back"));
}

TEST_F(CommitterActor, TakesAStoreThatThrowsAsOneThatFails) {
  start();
  store->throwing = true;
  send(zone, *committer, batch_of("a"));
  EXPECT_EQ(registry.take<StoreStatus>().error.value().message, "the cable is out");
  EXPECT_EQ(ticker.take<WakeAt>().time, at(1));
}

TEST_F(CommitterActor, GetsPastACommitThatSeemedToFailButDroppedAPartition) {
  start({{forest, store->claim(std::array{forest}).value().front()}});
  store->loses_next_answer = true;
  send(zone, *committer, Batch{.outputs = {.partition = forest, .closed = true}});
  EXPECT_TRUE(registry.take<StoreStatus>().error);
  retry_at(1);
  EXPECT_EQ(in_words(registry.take<Committed>().outputs), "closed");
  EXPECT_FALSE(registry.take<StoreStatus>().error);
}

TEST_F(CommitterActor, WritesUnderItsFenceAndStopsWhenAnotherHasClaimedThePartition) {
  start({{forest, store->claim(std::array{forest}).value().front()}});
  send(zone, *committer, batch_of("a"));
  registry.take<Committed>();
  ASSERT_TRUE(store->claim(std::array{forest}));
  send(zone, *committer, batch_of("b"));
  EXPECT_TRUE(contains(registry.take<StoreStatus>().error.value().message, "claimed by another"));
  ticker.take<WakeAt>();
}

TEST_F(CommitterActor, LoadsRowsAsTheyAreAfterEveryEarlierBatch) {
  start();
  send_as(*zone, *committer, batch_of("a"));
  send(zone, *committer, Load{.partition = forest});
  registry.take<Committed>();
  EXPECT_EQ(zone.take<Loaded>().rows.only<FlagRow>().value().flag, "a");
}

TEST_F(CommitterActor, ForgetsAPartitionThatHasClosed) {
  start();
  send_as(*zone, *committer, batch_of("a"));
  send(zone, *committer, Batch{.outputs = {.partition = forest, .closed = true}});
  EXPECT_EQ(in_words(registry.take<Committed>().outputs), "phase_changed a, closed");
  EXPECT_TRUE(stored(forest).all<FlagRow>().empty());
}

}  // namespace
}  // namespace populace::test
