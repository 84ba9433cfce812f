#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class DownFlag : public RuleTest {
 protected:
  void defeat_in_its_lair() {
    start({.respawn_seconds = 10, .proximity = PlayerWithin{.load = 5}, .down_flag = "down"});
    move_player("ann", Pose{});
    remove();
  }
};

TEST_F(DownFlag, IsSetFromADefeatUntilTheNextSpawn) {
  start({.respawn_seconds = 10, .down_flag = "down"});
  remove();
  restart_at(5);
  EXPECT_EQ(flag_writes, Words{"+down"});
  run_until(10);
  EXPECT_EQ(flag_writes, (Words{"+down", "-down"}));
}

TEST_F(DownFlag, IsClearedByAResetOrARemoval) {
  start({.down_flag = "down"});
  remove();
  reset();
  remove();
  step([&] { spawner->end({}); });
  EXPECT_EQ(flag_writes, (Words{"+down", "-down", "+down", "-down"}));
}

TEST_F(DownFlag, IsClearedByTheEndOfAWaitWhileUnloaded) {
  defeat_in_its_lair();
  move_player("ann", std::nullopt);
  run_until(9);
  EXPECT_EQ(flag_writes, Words{"+down"});
  run_until(10);
  EXPECT_EQ(flag_writes, (Words{"+down", "-down"}));
}

TEST_F(DownFlag, IsClearedIfTheWaitEndedInADowntimeAndNobodyIsThereAfterIt) {
  defeat_in_its_lair();
  restart_at(20, WorldAfter::restarts);
  EXPECT_EQ(flag_writes, (Words{"+down", "-down"}));
}

TEST_F(DownFlag, StaysSetAfterADowntimeWhileItIsLoadedAndCannotSpawn) {
  defeat_in_its_lair();
  set_controls({.pause = Pause::keep});
  restart_at(20);
  EXPECT_EQ(flag_writes, Words{"+down"});
}

TEST_F(DownFlag, FollowsAnUpdateThatRenamesOrRemovesIt) {
  start({.down_flag = "old"});
  remove();
  redefine({.down_flag = "new"});
  redefine({});
  EXPECT_EQ(flag_writes, (Words{"+old", "-old", "+new", "-new"}));
}

}  // namespace
}  // namespace populace::test
