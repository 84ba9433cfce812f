#include "tests/cli/command_line_fixture.hpp"

namespace populace {
namespace {

class Check : public CommandLine {
 protected:
  std::string part = folder.write(
      "part.json", R"({"Crossplay": {"Spawner": {"populations": [{"x": 1, "chance": 0}]}}})");
  std::string doubtful =
      folder.write("doubtful.json", R"({"include": ["part.json"], "populations": [{"count": 2}]})");
};

TEST_F(Check, PassesWithWarningsAndSaysWhereEachWasWritten) {
  EXPECT_EQ(run({"check", doubtful}), 0);
  EXPECT_EQ(out.str(), doubtful + " is valid: 2 spawners for 3 entities in 1 zone; 1 warning\n");
  EXPECT_TRUE(err.str().starts_with(part + ": Crossplay.Spawner.populations[0].chance: warning: "));
  EXPECT_TRUE(err.str().ends_with(" [never_spawns]\n"));
}

TEST_F(Check, CountsTheOtherListsAndNamesAPresetsFile) {
  folder.write("part.json", R"({"presets": {"a": {"chance": 0}}, "caps": {"c": 0},
    "schedules": [{"flag": "f", "days": ["sat"]}], "encounters": [{"name": "e", "waves": [{}]}]})");
  folder.write("doubtful.json",
               R"({"include": ["part.json"], "populations": [{"preset": "a", "cap": "c"}]})");
  EXPECT_EQ(run({"check", doubtful}), 0);
  EXPECT_TRUE(contains(out.str(), "1 zone, 1 encounter, 1 schedule, 1 cap, 1 preset; 1 warning"));
  EXPECT_TRUE(err.str().starts_with(part + ": presets.a.chance: warning: "));
  EXPECT_TRUE(contains(err.str(), "(used by populations[0] in " + doubtful + ")"));
}

TEST_F(Check, FailsOnWarningsIfStrict) {
  EXPECT_EQ(run({"check", doubtful, "--strict"}), 1);
  EXPECT_EQ(out.str(), "");
  EXPECT_TRUE(contains(err.str(), "[never_spawns]\n" + doubtful + ": has 1 warning"));
  EXPECT_EQ(run({"check", world, "--strict"}), 0);
  EXPECT_EQ(err.str(), "");
}

TEST_F(Check, GivesWarningsAsJson) {
  EXPECT_EQ(run({"check", doubtful, "--json"}), 0);
  const auto result = out.str();
  EXPECT_TRUE(contains(
      result, R"({"valid":true,"contents":{"spawners":2,"entities":3,"zones":1,"bosses":0,)"
              R"("garrisons":0,"encounters":0,"schedules":0,"caps":0,"presets":0},)"
              R"("errors":[],"warnings":[{"file":")" +
                  part +
                  R"(","path":"Crossplay.Spawner.populations[0].chance","code":"never_spawns",)"));
  EXPECT_EQ(err.str(), "");
  EXPECT_EQ(run({"check", doubtful, "--json", "--strict"}), 1);
  EXPECT_EQ(out.str(), result);
}

TEST_F(Check, GivesErrorsAsJson) {
  folder.write("part.json", R"({"populations": [{"count": -1}]})");
  EXPECT_EQ(run({"check", doubtful, "--json"}), 1);
  EXPECT_TRUE(contains(out.str(), R"({"valid":false,"errors":[{"file":")" + part +
                                      R"(","path":"populations[0].count","message":"must be )"));
  EXPECT_EQ(run({"check", folder / "gone.json", "--json"}), 1);
  EXPECT_TRUE(contains(out.str(), R"(gone.json","path":"","message":"cannot be read: )"));
}

}  // namespace
}  // namespace populace
