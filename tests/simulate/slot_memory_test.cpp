// What a slot carries from one entity to the next.

#include <gtest/gtest.h>
#include <string>

#include "tests/simulate/played_file.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

test::PlayedFile play_for_an_hour(const std::string& world, const std::string& scenario) {
  ScratchFolder folder;
  return {folder.write("world.json", world), folder.write("scenario.json", scenario),
          std::chrono::hours{1}};
}

TEST(AGarrisonsSlot, IsOneUnitSoNoCasualtyTakesASurvivorsPlace) {
  for (int seed = 1; seed <= 8; ++seed) {
    const auto run = play_for_an_hour(R"({"garrisons": [
      {"name": "g", "amount": 2, "when": {"times": ["night"]},
       "kinds": [{"kind": "rifle", "min": 1}, {"kind": "tank", "min": 1}]}],
      "seed": )" + std::to_string(seed) + "}",
                                      R"([
      {"at": 0, "do": "enqueue_generation", "garrison": "g"},
      {"at": 1000, "do": "kill", "spawner": "job-1-group-1", "kind": "tank"}])");
    EXPECT_EQ(run.field("kind", R"({"event": "spawned", "t": 2400})").dump(), R"(["rifle"])");
  }
}

TEST(AForgottenEntity, ComesBackFreshWithoutANewRollOfChance) {
  const auto run = play_for_an_hour(R"({"populations": [{"count": 100, "chance": 0.5,
    "respawn": "never", "proximity": "zone", "forget_after_seconds": 10}]})",
                                    R"([
    {"at": 1, "do": "move_player", "player": "ada"},
    {"at": 2, "do": "remove_player", "player": "ada"},
    {"at": 20, "do": "move_player", "player": "ada"}])");
  EXPECT_EQ(run.field("restored", R"({"event": "spawned", "t": 20})"),
            run.field("restored", R"({"event": "spawned", "t": 1})"));
  EXPECT_GT(run.summary.alive, 30);
}

TEST(AWaitForTheNextWindow, EndsWhenAnUpdateLeavesNoWindowToWaitFor) {
  const auto run = play_for_an_hour(R"({"populations": [
    {"name": "s", "when": {"times": ["morning"]}, "respawn": "next_window"}]})",
                                    R"([
    {"at": 1, "do": "kill", "spawner": "s"},
    {"at": 1, "do": "explain", "spawner": "s"},
    {"at": 2, "do": "add_spawner", "definition": {"name": "s", "when": {"times": ["00:00-24:00"]}}}])");
  EXPECT_EQ(run.field("result", R"({"do": "explain"})")[0]["reasons"][0],
            "1 slot is waiting for the spawner's next opening.");
  EXPECT_EQ(run.spawn_times("s"), "[0,2]");
}

}  // namespace
}  // namespace populace
