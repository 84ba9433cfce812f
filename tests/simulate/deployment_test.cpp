#include <gtest/gtest.h>
#include <string>

#include "tests/simulate/played_file.hpp"
#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

class Crashes : public testing::Test {
 protected:
  test::PlayedFile play(const std::string& population, const std::string& steps) {
    return {folder.write("world.json", R"({"populations": [{"name": "s", )" + population + "}]}"),
            folder.write("scenario.json", "[" + steps + "]"), std::chrono::seconds{200}};
  }

  ScratchFolder folder;
};

TEST_F(Crashes, OfTheServiceLeaveEntitiesAloneAndCountDeathsFromWhenTheyHappened) {
  const auto run = play(R"("count": 2, "respawn_seconds": 60)", R"(
    {"at": 10, "do": "restart", "what": "service", "down_seconds": 50},
    {"at": 15, "do": "kill", "spawner": "s", "count": 1},
    {"at": 16, "do": "get_clock"},
    {"at": 60, "do": "try_get_spawner_of", "entity": 2})");
  EXPECT_EQ(run.spawn_times("s"), "[0,0,75]");
  EXPECT_EQ(run.field("error", R"({"do": "get_clock"})")[0]["code"], "unavailable");
  EXPECT_EQ(run.field("result", R"({"do": "try_get_spawner_of"})").dump(), "[1]");
}

TEST_F(Crashes, OfTheWorldBringEntitiesBackAndStopEvenKills) {
  for (const std::string what : {"world", "both"}) {
    const auto run = play(R"("respawn": "never")", R"(
      {"at": 2, "do": "change", "spawner": "s", "x": 9, "state": [1]},
      {"at": 10, "do": "restart", "down_seconds": 5, "what": ")" +
                                                       what + R"("},
      {"at": 12, "do": "kill", "spawner": "s"})");
    EXPECT_EQ(run.field("t", R"({"restored": true, "x": 9, "state": [1], "entity": 2})").dump(),
              "[15]");
    EXPECT_EQ(run.summary.alive, 1);
    EXPECT_EQ(run.summary.failed_commands.size(), 1);
  }
}

TEST_F(Crashes, KeepPlayersOnlyIfTheWorldLivesOn) {
  const auto alive_after = [&](const std::string& what) {
    return play(R"("proximity": {"load": 5})", R"(
      {"at": 1, "do": "move_player", "player": "ada"},
      {"at": 2, "do": "restart", "what": ")" + what +
                                                   R"("})")
        .summary.alive;
  };
  EXPECT_EQ(alive_after("service"), 1);
  EXPECT_EQ(alive_after("world"), 0);
}

TEST_F(Crashes, DoNotCostAWindowToWhatDiedDuringThem) {
  const auto run =
      play(R"("when": {"times": ["06:00-06:20", "06:40-08:00"]}, "respawn": "next_window")", R"(
    {"at": 10, "do": "restart", "what": "service", "down_seconds": 50},
    {"at": 15, "do": "kill", "spawner": "s"})");
  EXPECT_EQ(run.spawn_times("s"), "[0,60]");
}

TEST_F(Crashes, CountTheDaysSinceABossDiedDuringThem) {
  const auto run = play(R"("count": 0)", R"(
    {"at": 0, "do": "add_boss", "definition":
      {"name": "b", "respawn_days": 2, "first_days": 0, "lairs": [{"name": "pit"}]}},
    {"at": 0, "do": "set_speed", "speed": 24},
    {"at": 10, "do": "restart", "what": "service", "down_seconds": 50},
    {"at": 15, "do": "kill", "spawner": "b"})");
  EXPECT_EQ(run.spawn_times("b"), "[0,105]");  // the days turn at 45 and 105
}

TEST_F(Crashes, BuryNoBossUnderAnAnchorOfAWorldThatHasEnded) {
  const auto state_after = [&](const std::string& what) {
    return play(R"("count": 0)", R"(
      {"at": 0, "do": "add_boss", "definition":
        {"name": "b", "respawn_days": 1, "lairs": [{"name": "pit", "anchor": "pile"}]}},
      {"at": 0, "do": "set_anchor", "anchor": "pile", "entity": 900},
      {"at": 0, "do": "set_speed", "speed": 24},
      {"at": 61, "do": "get_boss", "boss": "b"},
      {"at": 10, "do": "restart", "down_seconds": 50, "what": ")" +
                                     what + R"("})")
        .field("result", R"({"do": "get_boss"})")[0]["state"];
  };
  EXPECT_EQ(state_after("service"), "buried");
  EXPECT_EQ(state_after("world"), "due");
  EXPECT_EQ(state_after("both"), "due");
}

TEST_F(Crashes, RaiseNoDespawnForWhatEndedWithTheWorld) {
  const auto run = play(R"("when": {"times": ["06:00-06:20"]})",
                        R"({"at": 10, "do": "restart", "what": "world", "down_seconds": 50})");
  EXPECT_EQ(run.summary.spawned, 1);
  EXPECT_EQ(run.summary.despawned, 0);
}

TEST_F(Crashes, ThatOutlastTheRunStillGiveASummary) {
  const auto run =
      play(R"("count": 3)", R"({"at": 1, "do": "restart", "what": "both", "down_seconds": 999})");
  EXPECT_EQ(run.summary.target, 3);
  EXPECT_EQ(run.summary.alive, 0);
}

TEST_F(Crashes, AfterAReloadStartFromTheNewFile) {
  folder.write("next.json", R"({"populations": [{"name": "t", "count": 2}]})");
  folder.write("broken.json", R"({"populations": [{"count": -1}]})");
  const auto run = play(R"("count": 1)", R"(
    {"at": 1, "do": "reload", "file": "next.json", "dry_run": true},
    {"at": 2, "do": "reload", "file": "next.json"},
    {"at": 3, "do": "reload", "file": "broken.json"},
    {"at": 4, "do": "restart", "what": "service"})");
  const auto changes = nlohmann::json::parse(R"({"added": 1, "updated": 0, "removed": 1,
    "added_names": ["t"], "updated_names": [], "removed_names": ["s"]})");
  EXPECT_EQ(run.field("result", R"({"do": "reload"})"),
            (nlohmann::json{changes, changes, nullptr}));
  EXPECT_TRUE(contains(run.summary.failed_commands.at(0).error.message, "populations[0].count"));
  EXPECT_EQ(run.spawn_times("s"), "[0]");
  EXPECT_EQ(run.spawn_times("t"), "[2,2]");
  EXPECT_EQ(run.summary.alive, 2);
}

}  // namespace
}  // namespace populace
