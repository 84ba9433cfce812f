#include <gtest/gtest.h>

#include "tests/simulate/played_file.hpp"
#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

test::PlayedFile play_texts(std::string_view world, std::string_view scenario) {
  ScratchFolder folder;
  return {folder.write("world.json", world), folder.write("scenario.json", scenario)};
}

TEST(ScenarioPlayer, SaysWhoRemovedAnEntityEvenThroughAnOutage) {
  const auto run = play_texts(R"({"populations": [{"name": "s", "count": 2}]})", R"([
    {"at": 1, "do": "remove_entity", "entity": 1, "by": "ada"},
    {"at": 2, "do": "restart", "what": "service", "down_seconds": 5},
    {"at": 3, "do": "kill", "spawner": "s", "by": "bo"},
    {"at": 9, "do": "get_clock"}])");
  EXPECT_EQ(run.field("by", R"({"event": "removed"})").dump(), R"(["ada","bo"])");
}

TEST(ScenarioPlayer, KillsAWaveByItsNameOrItsEncounters) {
  const auto run = play_texts(
      R"({"encounters": [{"name": "raid", "waves": [{"total": 2}, {"total": 3}]}]})", R"([
    {"at": 1, "do": "kill", "spawner": "raid/2"},
    {"at": 2, "do": "kill", "spawner": "raid/1"},
    {"at": 3, "do": "kill", "spawner": "raid"},
    {"at": 4, "do": "kill", "spawner": "riad/1"}])");
  EXPECT_EQ(run.field("t", R"({"event": "removed"})").dump(), "[2,2,3,3,3]");
  ASSERT_EQ(run.summary.failed_commands.size(), 1);
  EXPECT_EQ(run.summary.failed_commands[0].index, 3);
  EXPECT_EQ(run.summary.spawners, 0);
  EXPECT_TRUE(contains(summary_table(run.summary, 9),
                       "1 encounter: 2 waves started; 1 run cleared, 0 failed."));
}

TEST(ScenarioPlayer, KeepsAPlayersHeightAndAKeptInstanceThroughACrash) {
  const auto run = play_texts(R"({"populations": [
    {"name": "loft", "y": 20, "proximity": {"load": 9, "height": 2}},
    {"name": "lord", "zone": "keep", "instance_template": true}]})",
                              R"([
    {"at": 1, "do": "move_player", "player": "ada", "y": 20},
    {"at": 1, "do": "activate_instance", "zone": "keep", "instance": 1},
    {"at": 2, "do": "deactivate_instance", "zone": "keep", "instance": 1, "keep_seconds": 60},
    {"at": 3, "do": "restart", "what": "service"},
    {"at": 9, "do": "activate_instance", "zone": "keep", "instance": 1}])");
  EXPECT_EQ(run.field("event", R"({"name": "loft"})").dump(), R"(["spawned"])");
  EXPECT_EQ(run.field("t", R"({"name": "lord", "restored": true})").dump(), "[9]");
}

}  // namespace
}  // namespace populace
