#include "tests/actors/support/zone_test.hpp"
#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

class ZoneBudget : public ZoneTest {
 protected:
  ZoneBudget() { options.spawn_budget = 2; }

  Assign spawner(int life, std::string name, int count) {
    return assignment(life, {.definition = {.name = std::move(name), .count = count}});
  }
};

TEST_F(ZoneBudget, GoesToItsSpawnersInTurn) {
  EXPECT_EQ(start({spawner(1, "a", 3), spawner(2, "b", 1), spawner(3, "c", 2)}),
            "spawn b#1, spawn a#1");
  EXPECT_EQ(wake_at(0.05), "spawn c#1, spawn a#2");
  EXPECT_EQ(wake_at(0.1), "spawn c#2, spawn a#3");
}

TEST_F(ZoneBudget, DelaysNothingWhileSomeIsLeft) {
  EXPECT_EQ(start({spawner(1, "a", 1)}), "spawn a#1");
  time().advance_to(at(0.03));
  EXPECT_EQ(tell({spawner(2, "b", 3)}), "spawn b#1");
  EXPECT_EQ(wake_at(0.05), "spawn b#2");
  EXPECT_EQ(wake_at(0.08), "spawn b#3");
}

TEST_F(ZoneBudget, IsNamedByExplainAndNotWastedOnASpawnerThatHasEnded) {
  start({spawner(1, "a", 9), spawner(2, "b", 3)});
  obey();
  EXPECT_TRUE(contains(tell({Inquire{.request = awaited, .life = LifeId{1}}}),
                       "8 slots are waiting for a turn under the zone's spawn_budget."));
  EXPECT_EQ(tell({End{.life = LifeId{1}}}), "hand over 101");
  EXPECT_EQ(wake_at(0.05), "spawn b#2, spawn b#3");
}

TEST_F(ZoneBudget, KeepsASpawnerFromCountingAsClearedWhileSomeAreYetToCome) {
  start({assignment(
      1, {.definition = {.count = 3, .respawn = RespawnAt::never, .cleared_flag = "safe"}})});
  obey();
  tell({kill(101)});
  EXPECT_EQ(tell({kill(102)}), "ack 102, removed 102");
  wake_at(0.05);
  obey();
  EXPECT_EQ(tell({kill(103)}), "ack 103, removed 103, set safe");
}

TEST_F(ZoneBudget, HoldsASetsBeatsBackAndLosesNone) {
  EXPECT_EQ(start({assignment(1, Plan::for_set({.total = 4, .pacing_seconds = 0.01}))}),
            "spawn #1");
  EXPECT_EQ(wake_at(0.01), "spawn #2");
  EXPECT_EQ(wake_at(0.02), "");
  EXPECT_EQ(wake_at(0.05), "spawn #3");
  EXPECT_EQ(wake_at(0.06), "spawn #4");
}

}  // namespace
}  // namespace populace::test
