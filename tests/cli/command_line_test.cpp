#include <sstream>

#include "tests/cli/command_line_fixture.hpp"
#include "tests/import/rathena/map_cache_bytes.hpp"

namespace populace {
namespace {

TEST_F(CommandLine, GivesHelpAndItsVersion) {
  EXPECT_EQ(run({"--version"}), 0);
  EXPECT_TRUE(out.str().starts_with("populace "));
  EXPECT_EQ(run({"import", "rathena", "--help"}), 0);
  EXPECT_TRUE(contains(out.str(), "--map-cache"));
}

TEST_F(CommandLine, ExitsWithTwoOnWrongUsage) {
  for (const auto& arguments :
       std::vector<std::vector<std::string>>{{},
                                             {"simulat"},
                                             {"simulate"},
                                             {"simulate", world, "--for", "soon"},
                                             {"simulate", world, "--lifetime", "0"},
                                             {"simulate", world, "--seed", "-1"},
                                             {"simulate", world, "--seed", "18446744073709551616"},
                                             {"simulate", world, "--report", "-"},
                                             {"simulate", world, "--events", ""},
                                             {"simulate", world, "extra"},
                                             {"--quick", "check", world},
                                             {"restore", world},
                                             {"restore", "--state", world},
                                             {"import"},
                                             {"import", "unknown", world},
                                             {"import", "tibia", world},
                                             {"import", "modernuo", "--output", world},
                                             {"import", "rathena", world}}) {
    EXPECT_EQ(run(arguments), 2) << testing::PrintToString(arguments);
    EXPECT_EQ(out.str(), "");
    EXPECT_TRUE(contains(err.str(), "Usage:"));
  }
}

TEST_F(CommandLine, NamesAMistypedCommand) {
  EXPECT_EQ(run({"chek", world}), 2);
  EXPECT_TRUE(contains(err.str(), R"(there is no command or option "chek")"));
}

TEST_F(CommandLine, ChecksAWorld) {
  EXPECT_EQ(run({"check", world}), 0);
  EXPECT_TRUE(contains(out.str(), "1 spawner for 3 entities in 1 zone"));
  EXPECT_EQ(run({"check", folder.write("bad.json", R"({"populations": [{"count": -1}]})")}), 1);
  EXPECT_EQ(out.str(), "");
  EXPECT_TRUE(contains(err.str(), "bad.json: populations[0].count"));
}

TEST_F(CommandLine, PrefersItsOwnSeedToTheFiles) {
  EXPECT_EQ(run({"simulate", world, "--json"}), 0);
  EXPECT_TRUE(contains(out.str(), R"("seed":5,)"));
  EXPECT_EQ(run({"simulate", world, "--json", "--seed", "010"}), 0);
  EXPECT_TRUE(contains(out.str(), R"("seed":10,)"));
  EXPECT_EQ(err.str(), "");
}

TEST_F(CommandLine, MovesTheSummaryAsideForEventsOnStandardOutput) {
  EXPECT_EQ(run({"simulate", world, "--events", folder / "events.jsonl"}), 0);
  const auto summary = out.str();
  EXPECT_TRUE(contains(summary, "\nwood "));
  EXPECT_EQ(run({"simulate", world, "--events", "-"}), 0);
  EXPECT_TRUE(contains(out.str(), R"("event":"spawned")"));
  EXPECT_EQ(out.str(), folder.read("events.jsonl"));
  EXPECT_EQ(err.str(), summary);
}

TEST_F(CommandLine, TouchesNothingIfTheScenarioIsMalformed) {
  EXPECT_EQ(run({"simulate", world, "--events", folder.write("events.jsonl", "old"), "--scenario",
                 folder.write("play.json", R"([{"at": 1, "do": "kil"}])")}),
            1);
  EXPECT_EQ(folder.read("events.jsonl"), "old");
}

TEST_F(CommandLine, FailsIfResultsCannotBeWritten) {
  EXPECT_EQ(run({"simulate", world, "--events", folder / "absent/events.jsonl"}), 1);
  EXPECT_TRUE(contains(err.str(), "events.jsonl: cannot be written"));
  EXPECT_EQ(run({"simulate", world, "--events", world}), 1);
  EXPECT_EQ(run({"check", world}), 0);
  out.setstate(std::ios::badbit);
  EXPECT_EQ(run({"check", world}), 1);
}

TEST_F(CommandLine, ImportsAWorldThatSpawnsOnFreeCellsAlone) {
  using rathena::TestMap;
  const auto cache = folder.write(
      "cache.dat", rathena::map_cache_bytes({TestMap{"den", 60, 40, 1}.with(21, 17, 0)}));
  const auto mobs = folder.write("mobs.txt", "den,20,18,3,3\tmonster\tRat\t1002,30\n");
  ASSERT_EQ(run({"import", "rathena", "--map-cache", cache, mobs, "--output", world}), 0);
  EXPECT_EQ(out.str(), "");
  EXPECT_TRUE(contains(err.str(), "1 spawner for 30 entities"));

  ASSERT_EQ(run({"simulate", world, "--for", "0", "--events", "-"}), 0);
  std::istringstream events{out.str()};
  int on_the_free_cell = 0;
  for (std::string line; std::getline(events, line);) {
    on_the_free_cell += contains(line, R"("x":21.)") && contains(line, R"("z":17.)") ? 1 : 0;
  }
  EXPECT_EQ(on_the_free_cell, 30);
}

TEST_F(CommandLine, ImportsTibiasSpawns) {
  const auto spawns =
      folder.write("map/spawn.xml", R"(<spawns><spawn centerx="9" centery="8" centerz="7">
      <monster name="Rat" x="1" y="-2" spawntime="30"/></spawn></spawns>)");
  ASSERT_EQ(run({"import", "tibia", spawns.parent_path(), "--output", world}), 0);
  EXPECT_EQ(run({"check", world, "--strict"}), 0);
  ASSERT_EQ(run({"simulate", world, "--for", "0", "--events", "-"}), 0);
  EXPECT_TRUE(contains(out.str(), R"("kind":"Rat","x":10,"z":6)"));
}

TEST_F(CommandLine, ImportsModernUosSpawnersButNeverOverItsSources) {
  const auto regions = folder.write(
      "regions.json",
      R"([{"Map": "Malas", "Name": "Pen", "Area": [{"x": 5, "y": 6, "w": 1, "h": 1}]}])");
  const auto spawners = folder.write("farm.json", R"([{"$type": "RegionSpawner", "map": "Malas",
      "location": [0, 0, 0], "region": "Pen", "count": 3, "entries": [{"name": "Pig"}]}])");
  EXPECT_EQ(run({"import", "modernuo", spawners, "--regions", regions, "--output", regions}), 1);
  ASSERT_EQ(run({"import", "modernuo", spawners, "--regions", regions, "--output", world}), 0);
  EXPECT_EQ(run({"check", world, "--strict"}), 0);
  ASSERT_EQ(run({"simulate", world, "--for", "0", "--events", "-"}), 0);
  EXPECT_TRUE(contains(out.str(), R"("kind":"Pig","x":5,"z":6)"));
}

}  // namespace
}  // namespace populace
