#include "src/rules/bookkeeping/cap_table.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace populace::test {
namespace {

/// Spawners 1, 2 and 3 under one cap.
class ACap : public testing::Test {
 protected:
  void start(std::int64_t max) {
    for (const std::uint32_t id : {3U, 2U, 1U}) {
      caps.join("wild", max, {.life = LifeId{id}, .id = SpawnerId{id}});
    }
  }

  void step(std::uint32_t life, Demand demand, std::int64_t allowed = 0) {
    caps.note_input(LifeId{life});
    caps.note_step(LifeId{life}, demand, allowed, false);
  }

  /// As in "1:2 3:1" for two orders of spawner 1 and one of spawner 3.
  std::string share_out() {
    std::string words;
    for (const auto& [life, room] : caps.share_out()) {
      words += fmt::format("{}{}:{}", words.empty() ? "" : " ", number(life), room);
    }
    return words;
  }

  CapTable caps;
};

TEST_F(ACap, ServesThoseThatBeginTogetherByIdAndOneAtATime) {
  start(4);
  caps.note_input(LifeId{1});
  step(3, {.wanted = 9});
  step(2, {.wanted = 9});
  EXPECT_EQ(share_out(), "");
  caps.note_step(LifeId{1}, {.wanted = 9}, 0, false);
  EXPECT_EQ(share_out(), "1:2 2:1 3:1");
}

TEST_F(ACap, SendsOneThatWasServedToTheBack) {
  start(1);
  for (const std::uint32_t life : {1U, 2U, 3U}) {
    step(life, {.wanted = 9});
  }
  for (const std::uint32_t life : {1U, 2U, 3U, 1U}) {
    EXPECT_EQ(share_out(), fmt::format("{}:1", life));
    step(life, {.occupied = 1, .wanted = 8}, 1);
    EXPECT_EQ(share_out(), "");
    step(life, {.wanted = 9});
  }
}

TEST_F(ACap, ServesUrgentOrdersFirst) {
  start(3);
  step(1, {.wanted = 9});
  step(3, {.wanted = 9, .urgent = 2});
  EXPECT_EQ(share_out(), "3:2 1:1");
}

TEST_F(ACap, TakesBackRoomThatWasNotUsedAndThatOfOneThatLeaves) {
  start(2);
  step(1, {.wanted = 2});
  EXPECT_EQ(share_out(), "1:2");
  step(2, {.wanted = 2});
  step(1, {.occupied = 1}, 2);
  EXPECT_EQ(share_out(), "2:1");
  caps.leave(LifeId{1});
  EXPECT_EQ(share_out(), "2:1");
}

TEST_F(ACap, GivesNothingWhileItIsAboveALoweredMax) {
  start(5);
  caps.set_max("wild", 2);
  step(1, {.occupied = 3, .wanted = 2});
  EXPECT_EQ(share_out(), "");
  caps.set_max("wild", 4);
  EXPECT_EQ(share_out(), "1:1");
}

TEST_F(ACap, KeepsOnlyTheRoomOfTheEntitiesOfOneThatFailed) {
  start(3);
  step(1, {.occupied = 1, .wanted = 2});
  EXPECT_EQ(share_out(), "1:2");
  caps.note_input(LifeId{1});
  step(2, {.wanted = 9});
  EXPECT_EQ(share_out(), "");
  caps.forget_inputs(LifeId{1});
  EXPECT_EQ(share_out(), "2:2");
}

}  // namespace
}  // namespace populace::test
