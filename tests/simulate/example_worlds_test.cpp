// The worlds in config/ tell the stories that their comments promise.

#include <gtest/gtest.h>

#include "tests/simulate/played_file.hpp"

namespace populace {
namespace {

test::PlayedFile a_week() { return {CONFIG_FOLDER "/world.json", CONFIG_FOLDER "/week.json"}; }

TEST(HarrowVale, PlaysAWeekWithoutAFault) {
  const auto week = a_week();
  EXPECT_EQ(week.summary.failed_commands, std::vector<FailedCommand>{});
  EXPECT_EQ(week.summary.refused, 0);
  EXPECT_EQ(week.field("result", R"({"do": "get_clock"})")[0]["week"], 2);
}

TEST(HarrowVale, RemembersAWoundedWolf) {
  EXPECT_EQ(a_week().field("t", R"({"name": "wolves", "x": -150, "state": {"hp": 12}})").dump(),
            "[540]");
}

TEST(HarrowVale, ShowsItsGhostAtNightToThoseWhoCanSee) {
  // Ada leaves with the crash on Friday.
  EXPECT_EQ(a_week().field("t", R"({"name": "grey-lady", "audience": ["ada"]})").dump(),
            "[1140,2400,3840,5280]");
}

TEST(HarrowVale, TradesOnWednesdayAndSaturdayOnceTheBridgeIsBuilt) {
  const auto week = a_week();
  EXPECT_EQ(week.field("t", R"({"event": "spawned", "kind": "baker"})").dump(), "[2880,7200]");
  EXPECT_EQ(week.spawn_times("ford-bandits"), "[0,0,0,0]");
}

TEST(HarrowVale, UnlocksTheCryptBossByBoss) {
  const auto week = a_week();
  EXPECT_EQ(week.spawn_times("sexton"), "[4560]");
  EXPECT_EQ(week.spawn_times("twin-abbots"), "[4680,4680]");
  EXPECT_EQ(week.spawn_times("bone-king"), "[4800]");
  EXPECT_EQ(week.field("defeated", R"({"event": "spawn_set_cleared"})").dump(), "[6]");
}

TEST(HarrowVale, SendsItsWyrmFromLairToLair) {
  const auto week = a_week();
  EXPECT_EQ(week.field("zone", R"({"event": "spawned", "kind": "wyrm"})").dump(),
            R"(["forest","mine","mine"])");
  EXPECT_EQ(week.field("power", R"({"event": "spawned", "kind": "wyrm"})").dump(), "[1,2,2]");
}

TEST(TheFront, MansEveryTownAndHandsMillfordOver) {
  const test::PlayedFile battle{CONFIG_FOLDER "/front.json", CONFIG_FOLDER "/front-battle.json"};
  EXPECT_EQ(battle.summary.failed_commands, std::vector<FailedCommand>{});
  EXPECT_EQ(battle.field("placed", R"({"event": "job_completed"})"),
            battle.field("requested", R"({"event": "job_completed"})"));
  EXPECT_EQ(battle.field("job", R"({"event": "job_completed"})").size(), 10);
  const auto job = battle.field("result", R"({"do": "get_job"})")[0];
  EXPECT_EQ(job["town"], "Millford");
  EXPECT_EQ(job["side"], "blue");
  EXPECT_EQ(battle.summary.alive, battle.summary.target);
}

}  // namespace
}  // namespace populace
