#include <populace/sqlite_store.hpp>

#include "tests/cli/command_line_fixture.hpp"

namespace populace {
namespace {

class Outputs : public CommandLine {
 protected:
  Outputs() {
    folder.write("world.json", R"({"include": ["parts"]})");
    folder.write("parts/a.json", R"({"terrain": {"buildings": "houses.csv"}, "populations": [{}],
        "zones": [{"name": "cave", "terrain": {"mask": {"image": "../mask.pgm"}}}]})");
    folder.write("parts/houses.csv", "x,z\n1,2\n");
    folder.write("mask.pgm", "P2 1 1 255 1");
    folder.write("next.json", R"({"include": ["later.json"]})");
    folder.write("later.json", "{}");
  }

  /// Other paths that lead to the file.
  std::vector<std::filesystem::path> aliases_of(const std::string& name) {
    create_symlink(folder / name, folder / "soft");
    create_directory_symlink(folder / "parts", folder / "deep");
    return {folder / "soft",
            folder / ("./parts/../" + name),
            folder / ("deep/../" + name),
            folder / ("new/../" + name),
            folder / "newer/../soft",
            proximate(folder / name)};
  }

  void expect_kept(const std::filesystem::path& output, const std::string& name) {
    const auto before = folder.read(name);
    for (const auto* option : {"--events", "--report"}) {
      EXPECT_EQ(run({"simulate", world, "--scenario", scenario, option, output}), 1) << output;
      EXPECT_TRUE(contains(err.str(), "and cannot take the "));
      EXPECT_EQ(folder.read(name), before) << output;
    }
  }

  std::string scenario =
      folder.write("play.json", R"([{"at": 1, "do": "reload", "file": "next.json"}])");
};

TEST_F(Outputs, ReplaceNoFileThatARunReads) {
  for (const auto* name : {"world.json", "parts/a.json", "parts/houses.csv", "mask.pgm",
                           "play.json", "next.json", "later.json"}) {
    expect_kept(folder / name, name);
  }
}

TEST_F(Outputs, ReplaceNoInputUnderAnotherName) {
  for (const auto& alias : aliases_of("mask.pgm")) {
    expect_kept(alias, "mask.pgm");
  }
  create_hard_link(folder / "mask.pgm", folder / "hard");
  expect_kept(folder / "hard", "mask.pgm");
}

TEST_F(Outputs, ReplaceNoStoredState) {
  ASSERT_TRUE(open_sqlite_store(folder / "populace.db"));
  expect_kept(folder / "populace.db", "populace.db");
}

TEST_F(Outputs, AreNeverOneFile) {
  for (const auto& alias : aliases_of("out")) {
    EXPECT_EQ(run({"simulate", world, "--events", alias, "--report", folder / "out"}), 1) << alias;
    EXPECT_TRUE(contains(err.str(), "cannot take both the events and the report"));
    EXPECT_FALSE(exists(folder / "out"));
  }
}

TEST_F(Outputs, AreNeverTheFileOfStandardOutput) {
  const auto log = folder.write("log", "");
  EXPECT_EQ(run_command_line({"simulate", world, "--events", log},
                             {.out = out, .err = err, .out_path = log.c_str()}),
            ExitStatus::failure);
  EXPECT_EQ(run_command_line({"simulate", world, "--events", "/dev/null"},
                             {.out = out, .err = err, .out_path = "/dev/null"}),
            ExitStatus::success);
}

TEST_F(Outputs, ReplaceThoseOfAnEarlierRunAndNothingBesideThem) {
  const auto events = folder.write("report.partial", "old");
  ASSERT_EQ(run({"simulate", world, "--events", events, "--report", folder.write("report", "")}),
            0);
  EXPECT_TRUE(contains(folder.read("report.partial"), R"("event":"spawned")"));
  EXPECT_TRUE(contains(folder.read("report"), "<html"));
}

TEST_F(Outputs, OfAnImportReplaceNoSource) {
  const auto mobs = folder.write("mobs.txt", "a\tmonster\tA\t1,1\n");
  for (const auto& alias : aliases_of("mobs.txt")) {
    EXPECT_EQ(run({"import", "rathena", mobs, "--output", alias}), 1) << alias;
    EXPECT_EQ(folder.read("mobs.txt"), "a\tmonster\tA\t1,1\n");
  }
}

TEST_F(Outputs, OfInitReplaceNothingByWayOfAFolderThatItMakes) {
  const auto before = folder.read("world.json");
  EXPECT_EQ(run({"init", folder / "new/../world.json"}), 1);
  EXPECT_EQ(folder.read("world.json"), before);
}

}  // namespace
}  // namespace populace
