#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class Lifetime : public RuleTest {
 protected:
  SpawnerDefinition chest{.respawn_seconds = 10, .lifetime_seconds = 20};
};

TEST_F(Lifetime, EndsInADespawnThatIsNoDefeat) {
  start({.respawn = RespawnAt::never, .cleared_flag = "won", .lifetime_seconds = 20});
  run_until(80);
  EXPECT_EQ(spawn_times, (Times{0, 50}));
  EXPECT_EQ(despawns, (Words{"expired at 20", "expired at 70"}));
  EXPECT_EQ(flag_writes, Words{});
}

TEST_F(Lifetime, RunsOnThroughARestartOfTheWorldWhichIsToldTheAge) {
  start(chest);
  restart_at(15, WorldAfter::restarts);
  EXPECT_EQ(std::get<Spawned>(events.front()).age, std::nullopt);
  EXPECT_EQ(std::get<Spawned>(events.back()).age, 15);
  run_until(25);
  EXPECT_EQ(despawns, Words{"expired at 20"});
}

TEST_F(Lifetime, OfARememberedEntityEndsWithNoEvent) {
  chest.proximity = PlayerWithin{.load = 5};
  start(chest);
  move_player("ann", Pose{});
  move_player("ann", std::nullopt);
  run_until(27);
  move_player("ann", Pose{});
  run_until(35);
  EXPECT_EQ(spawn_times, (Times{0, 30}));
  EXPECT_EQ(despawns, Words{"unloaded at 0"});
}

TEST_F(Lifetime, ThatEndedInADowntimeDespawnsALiveEntityAtTheStart) {
  start(chest);
  restart_at(100);
  run_until(115);
  EXPECT_EQ(despawns, Words{"expired at 100"});
  EXPECT_EQ(spawn_times, (Times{0, 110}));
}

TEST_F(Lifetime, CountsFromTheUpdateThatAddsItAndKeepsItsDeadline) {
  start({});
  run_until(5);
  redefine(chest);
  redefine({.lifetime_seconds = 1});
  redefine({});
  run_until(200);
  EXPECT_EQ(despawns, Words{"expired at 25"});
}

}  // namespace
}  // namespace populace::test
