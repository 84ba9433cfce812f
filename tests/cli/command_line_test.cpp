#include "src/cli/command_line.hpp"

#include <gtest/gtest.h>
#include <sstream>

#include "tests/import/rathena/map_cache_bytes.hpp"
#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

class CommandLine : public testing::Test {
 protected:
  int run(std::vector<std::string> arguments) {
    out.str({});
    err.str({});
    return static_cast<int>(run_command_line(std::move(arguments), {.out = out, .err = err}));
  }

  ScratchFolder folder;
  std::string world = folder.write(
      "world.json", R"({"seed": 5, "populations": [{"name": "s", "zone": "wood", "count": 3}]})");
  std::ostringstream out;
  std::ostringstream err;
};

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
                                             {"import"},
                                             {"import", "unknown", world},
                                             {"import", "rathena", world}}) {
    EXPECT_EQ(run(arguments), 2) << testing::PrintToString(arguments);
    EXPECT_EQ(out.str(), "");
    EXPECT_TRUE(contains(err.str(), "Usage:"));
  }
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

}  // namespace
}  // namespace populace
