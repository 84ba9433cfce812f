#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class PlayerRings : public RuleTest {
 protected:
  SpawnerDefinition ambience{
      .count = 5,
      .around_players = AroundPlayers{.min_distance = 10, .max_distance = 20, .per_player = 3}};
};

TEST_F(PlayerRings, AreSharedByPlayersWhoTravelTogether) {
  start(ambience);
  EXPECT_TRUE(explains("none is within reach"));
  move_player("ann", Pose{.x = 500});
  move_player("bob", Pose{.x = 501});
  ASSERT_EQ(living.size(), 3U);
  for (const auto& one : living) {
    EXPECT_NEAR(distance(one.pose.ground(), {.x = 500}), 15, 5);
  }
}

TEST_F(PlayerRings, ServeThePlayerWhoHasTheFewestAndThenTheFirstByName) {
  surroundings.neighbourhood.players = {{"ann", {.x = 500}}, {"bob", {.x = -500}}};
  start(ambience);
  std::string sides;
  for (const auto& one : living) {
    sides += one.pose.x > 0 ? 'a' : 'b';
  }
  EXPECT_EQ(sides, "ababa");
  EXPECT_TRUE(explains("its count of 5 leaves no slot free"));
}

TEST_F(PlayerRings, DropWhatIsLeftBehindAndUseItsSlotAtOnce) {
  start(ambience);
  move_player("ann", Pose{});
  move_player("ann", Pose{.x = 500});
  EXPECT_EQ(despawns, Words(3, "left_behind at 0"));
  EXPECT_EQ(living.size(), 3U);
}

TEST_F(PlayerRings, LeaveAClearedSpotClearForTheDelayThroughARestart) {
  start(ambience);
  move_player("ann", Pose{});
  remove();
  restart_at(10);
  run_until(100);
  EXPECT_EQ(spawn_times, (Times{0, 0, 0, 30}));
}

TEST_F(PlayerRings, TryAgainAfterADeclineOnlyOnceTheWaitHasEnded) {
  start(ambience);
  declines = true;
  move_player("ann", Pose{});
  EXPECT_EQ(explain().waiting, 3);
  declines = false;
  run_until(100);
  EXPECT_EQ(spawn_times, (Times{30, 30, 30}));
}

TEST_F(PlayerRings, StayInsideTheBiome) {
  ambience.radius = 100;
  ambience.retry_seconds = 1;
  start(ambience);
  move_player("ann", Pose{.x = 120.1});
  EXPECT_TRUE(events.empty());
  move_player("ann", Pose{.x = 105});
  run_until(100);
  ASSERT_EQ(living.size(), 3U);
  for (const auto& one : living) {
    EXPECT_LE(distance(one.pose.ground(), {}), 100);
  }
}

TEST_F(PlayerRings, NameTheFieldThatTheyDoNotGoWith) {
  ambience.down_flag = "down";
  EXPECT_EQ(problem_with(ambience), "around_players cannot be given together with down_flag");
}

}  // namespace
}  // namespace populace::test
