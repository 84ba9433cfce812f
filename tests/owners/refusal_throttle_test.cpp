#include "src/rules/bookkeeping/refusal_throttle.hpp"

#include <gtest/gtest.h>

namespace populace::test {
namespace {

class ARefusalThrottle : public testing::Test {
 protected:
  /// A step in which so many slots were refused, each after three attempts.
  Owner::Changes refusals(std::uint32_t slots) {
    Owner::Changes changes{.progress = Progress{.random = ++steps}};
    for (std::uint32_t index = 0; index < slots; ++index) {
      PlacementRefused refusal;
      refusal.attempts = 3;
      changes.effects.events.emplace_back(refusal);
      changes.slots.push_back({.index = SlotIndex{index}, .slot = {.due = now}});
    }
    return changes;
  }

  Owner::Changes filter(Owner::Changes changes, bool awaited = false) {
    throttle.filter(life, changes, awaited, now);
    now += Duration{50};
    return changes;
  }

  void flood() {
    filter(refusals(1000));
    throttle.release();
    filter(refusals(10));
  }

  static std::int64_t count_in(const Event& event) {
    return std::get<PlacementRefused>(event).count.value_or(1);
  }

  const LifeId life{1};
  RefusalThrottle throttle;
  Time now;
  std::uint64_t steps = 0;
};

TEST_F(ARefusalThrottle, LeavesABurstAndOneBlockedSlotAlone) {
  EXPECT_EQ(filter(refusals(RefusalThrottle::burst)).effects.events.size(), 100U);
  for (int tick = 0; tick < 200; ++tick) {
    const auto passed = filter(refusals(1));
    ASSERT_EQ(passed.effects.events.size(), 1U);
    ASSERT_EQ(passed.slots.size(), 1U);
  }
  EXPECT_EQ(throttle.next_release(), std::nullopt);
}

TEST_F(ARefusalThrottle, MakesOneEventAndOneRowForEachSlotOfASecondsFlood) {
  EXPECT_EQ(filter(refusals(1000)).effects.events.size(), 100U);
  while (now < throttle.next_release()) {
    const auto passed = filter(refusals(1000));
    ASSERT_TRUE(passed.effects.events.empty() && passed.slots.empty() && !passed.progress);
  }
  const auto released = throttle.release().at(life);
  ASSERT_EQ(released.effects.events.size(), 1U);
  EXPECT_EQ(count_in(released.effects.events[0]), 19'900);
  EXPECT_EQ(std::get<PlacementRefused>(released.effects.events[0]).attempts, 3 * 19'900);
  EXPECT_EQ(released.progress->random, 20U);
  ASSERT_EQ(released.slots.size(), 1000U);
  EXPECT_EQ(released.slots[0].slot.due, Time{Duration{950}});
}

TEST_F(ARefusalThrottle, LetsNoOrderLeaveBeforeTheRowsAndNoEventOvertake) {
  flood();
  Owner::Changes ordered{.slots = {{.index = SlotIndex{0}, .slot = {.stage = Stage::ordered}}}};
  ordered.effects.orders.emplace_back(SpawnOrder{});
  const auto passed = filter(std::move(ordered));
  ASSERT_EQ(passed.slots.size(), 10U);
  EXPECT_EQ(passed.slots[0].slot.stage, Stage::ordered);
  EXPECT_TRUE(passed.progress);

  Owner::Changes spawned;
  spawned.effects.events.emplace_back(Spawned{});
  const auto events = filter(std::move(spawned)).effects.events;
  ASSERT_EQ(events.size(), 2U);
  EXPECT_EQ(count_in(events[0]), 10);
  EXPECT_EQ(throttle.next_release(), std::nullopt);
}

TEST_F(ARefusalThrottle, HoldsNothingOfAStepThatIsAwaited) {
  flood();
  const auto passed = filter(refusals(2), true);
  EXPECT_EQ(count_in(passed.effects.events.at(0)), 12);
  EXPECT_EQ(passed.slots.size(), 10U);
  EXPECT_EQ(throttle.next_release(), std::nullopt);
}

TEST_F(ARefusalThrottle, LetsRefusalsThroughAgainAfterAFlood) {
  flood();
  throttle.release();
  now += std::chrono::seconds{5};
  EXPECT_EQ(filter(refusals(100)).effects.events.size(), 100U);
}

}  // namespace
}  // namespace populace::test
