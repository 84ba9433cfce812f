#include <set>

#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using namespace std::chrono_literals;

class RespawnRules : public RuleTest {
 protected:
  Wait wait_after_removal(SpawnerDefinition definition, bool defeated = true) {
    rows.clear();
    living.clear();
    start(std::move(definition));
    remove(defeated);
    const auto& slot = rows.at(SlotIndex{0});
    return {.due = slot.due, .game_due = slot.game_due, .hold = slot.hold};
  }
};

TEST_F(RespawnRules, WaitTheirSecondsOrTheDefaultAndAtLeastAMillisecond) {
  EXPECT_EQ(wait_after_removal({.respawn_seconds = 2.5}), Wait{.due = at(2.5)});
  EXPECT_EQ(wait_after_removal({}), Wait{.due = at(30)});
  EXPECT_EQ(wait_after_removal({.respawn_seconds = 1e-9}), Wait{.due = at(0.001)});
}

TEST_F(RespawnRules, AddAJitterThatSpansItsRange) {
  std::set<Time> ends;
  for (int roll = 0; roll < 500; ++roll) {
    ends.insert(*wait_after_removal({.respawn_jitter_seconds = 10}).due);
  }
  EXPECT_TRUE(*ends.begin() >= at(30) && *ends.begin() < at(31));
  EXPECT_TRUE(*ends.rbegin() > at(39) && *ends.rbegin() <= at(40));
}

TEST_F(RespawnRules, DecideWhatFollowsADefeat) {
  EXPECT_EQ(wait_after_removal({.respawn = RespawnAt::never}), Wait{.hold = Hold::spent});
  EXPECT_EQ(wait_after_removal({.respawn = RespawnAt::next_window, .when = {.times = {"morning"}}}),
            Wait{.hold = Hold::until_opening});
  EXPECT_EQ(wait_after_removal({.respawn = RespawnAfter{.game_hours = 1.5}}),
            Wait{.game_due = GameTime{7h + 30min}});
  EXPECT_EQ(wait_after_removal({.respawn = RespawnAfter{.days = 2}}),
            Wait{.game_due = GameTime{48h}});
}

TEST_F(RespawnRules, LeaveAnyOtherRemovalToTheOrdinaryTimer) {
  EXPECT_EQ(wait_after_removal({.respawn = RespawnAt::never}, false), Wait{.due = at(30)});
}

}  // namespace
}  // namespace populace::test
