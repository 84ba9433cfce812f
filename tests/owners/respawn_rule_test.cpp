#include "src/rules/owners/respawn_rule.hpp"

#include <gtest/gtest.h>
#include <set>

namespace populace::test {
namespace {

using namespace std::chrono_literals;

class ARespawnRule : public testing::Test {
 protected:
  Wait wait_after(const SpawnerDefinition& definition, bool defeated = true) {
    const GameClock clock{.real_anchor = removal, .game_anchor = GameTime{6h}};
    return RespawnRule{definition, 30}.after_removal(defeated, removal, clock, random_);
  }

  const Time removal{100s};

 private:
  Random random_{Seed{1}};
};

TEST_F(ARespawnRule, WaitsItsSecondsOrTheDefaultAndAtLeastAMillisecond) {
  EXPECT_EQ(wait_after({.respawn_seconds = 2.5}), Wait{.due = removal + 2500ms});
  EXPECT_EQ(wait_after({}), Wait{.due = removal + 30s});
  EXPECT_EQ(wait_after({.respawn_seconds = 1e-9}), Wait{.due = removal + 1ms});
}

TEST_F(ARespawnRule, AddsAJitterThatSpansItsRange) {
  std::set<Duration> delays;
  for (int roll = 0; roll < 500; ++roll) {
    delays.insert(*wait_after({.respawn_jitter_seconds = 10}).due - removal);
  }
  EXPECT_TRUE(*delays.begin() >= 30s && *delays.begin() < 31s);
  EXPECT_TRUE(*delays.rbegin() > 39s && *delays.rbegin() <= 40s);
}

TEST_F(ARespawnRule, FollowsADefeatWithItsRule) {
  EXPECT_EQ(wait_after({.respawn = RespawnAt::never}), Wait{.hold = Hold::spent});
  EXPECT_EQ(wait_after({.respawn = RespawnAt::next_window}), Wait{.hold = Hold::until_opening});
  EXPECT_EQ(wait_after({.respawn = RespawnAfter{.game_hours = 1.5}}),
            Wait{.game_due = GameTime{7h + 30min}});
  EXPECT_EQ(wait_after({.respawn = RespawnAfter{.days = 2}}), Wait{.game_due = GameTime{48h}});
}

TEST_F(ARespawnRule, FollowsAnyOtherRemovalWithTheOrdinaryTimer) {
  EXPECT_EQ(wait_after({.respawn = RespawnAt::never}, false), Wait{.due = removal + 30s});
}

}  // namespace
}  // namespace populace::test
