#include <gtest/gtest.h>

#include "src/import/rathena/import.hpp"
#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace::rathena {
namespace {

class RathenaLoadList : public testing::Test {
 protected:
  RathenaLoadList() {
    for (const std::string name : {"a", "b", "c"}) {
      folder.write("npc/mobs/" + name + ".txt", "town\tmonster\tRat\t" + name + ",1\n");
    }
  }

  Expected<ImportedWorld> import_list(std::string_view text) {
    return import_world({.scripts = {folder.write("npc/re/main.conf", text)}});
  }

  /// The scripts that it loads, by their letters, or else the error.
  std::string loaded(std::string_view text) {
    const auto world = import_list(text);
    if (!world) {
      return world.error().message;
    }
    std::string letters;
    for (const auto& spawner : world->options.populations) {
      letters += spawner.kind;
    }
    notes = world->report.text();
    return letters;
  }

  ScratchFolder folder;
  std::string notes;
};

TEST_F(RathenaLoadList, LoadsWhatIsSwitchedOnOnceAndInOrder) {
  folder.write("npc/more.conf", "//npc: npc/mobs/b.txt\nnpc: npc/mobs/a.txt\nnpc: npc/mobs/c.txt");
  EXPECT_EQ(loaded("npc: npc/mobs/c.txt\nimport: npc/more.conf\nimport: npc/more.conf\n"), "ca");
}

TEST_F(RathenaLoadList, TakesScriptsOffTheListAgain) {
  const std::string two = "npc: npc/mobs/a.txt\nnpc: npc/mobs/b.txt\n";
  EXPECT_EQ(loaded(two + "delnpc: npc/mobs/a.txt\n"), "b");
  EXPECT_EQ(loaded(two + "delnpc: npc/mobs/a.txt\nnpc: npc/mobs/a.txt\n"), "ba");
  EXPECT_EQ(loaded(two + "delnpc: all\nnpc: npc/mobs/c.txt\n"), "c");
  EXPECT_EQ(loaded(two + "npc: clear\nnpc: npc/mobs/c.txt\n"), "c");
}

TEST_F(RathenaLoadList, IsReadTheSameHoweverItWasSaved) {
  EXPECT_EQ(loaded("\xEF\xBB\xBFNPC:npc\\mobs\\a.txt  // rats\r\n\r\n"
                   "npc:\tnpc/mobs/b.txt \tmore rats\rnpc: ./npc/mobs/c.txt"),
            "abc");
}

TEST_F(RathenaLoadList, WarnsOfWhatTheServerPassesOver) {
  EXPECT_EQ(loaded("npc: npc/gone.txt\nimport: npc/gone.conf\nnpc: npc/mobs\nnpc: npc/mobs/a.txt\n"
                   " npc: npc/mobs/b.txt\nnpc npc/mobs/c.txt\n"),
            "a");
  EXPECT_TRUE(contains(notes, " 3  warning: missing files"));
  EXPECT_TRUE(contains(notes, R"(main.conf:1: "npc/gone.txt")"));
  EXPECT_TRUE(contains(notes, " 2  warning: lines of load lists skipped"));
}

TEST_F(RathenaLoadList, SaysWhyItCannotBeFollowed) {
  using namespace std::string_view_literals;
  folder.write("npc/loop.conf", "\nimport: npc/re/main.conf\n");
  EXPECT_TRUE(contains(loaded("import: npc/loop.conf"), "loop.conf:2: imports"));
  EXPECT_TRUE(contains(loaded("npc: elsewhere/a.txt"), "main.conf: loads no script"));
  EXPECT_TRUE(contains(loaded("\xFF\xFEn\0p\0"sv), "UTF-16"));
}

TEST_F(RathenaLoadList, RefusesImportsThatDoubleAtEachLevel) {
  for (int level = 0; level < 40; ++level) {
    const auto line = "import: " + std::to_string(level + 1) + ".conf\n";
    folder.write(std::to_string(level) + ".conf", line + line);
  }
  EXPECT_TRUE(contains(loaded("import: 0.conf"), "limit of 256 load lists"));
}

TEST_F(RathenaLoadList, IsNeverReplacedByTheOutput) {
  const auto more = folder.write("npc/more.conf", "npc: npc/mobs/a.txt");
  EXPECT_FALSE(write_imported_world(import_list("import: npc/more.conf").value(), more));
  EXPECT_EQ(folder.read("npc/more.conf"), "npc: npc/mobs/a.txt");
}

TEST_F(RathenaLoadList, FollowsHerculessListsToo) {
  folder.write("npc/more.conf",
               "\"npc/mobs/c.txt\", \"npc/mobs/a.txt\",\n/* off\n\"npc/mobs/b.txt\",\n*/");
  folder.write("npc/removed.conf", "npc_removed_list: (\n\t\"npc/mobs/c.txt\" // gone\n)\n");
  EXPECT_EQ(loaded("npc_global_list: (\n\t@include \"npc/more.conf\"\n)\n"), "ca");
  EXPECT_FALSE(contains(notes, "load lists"));
  EXPECT_EQ(
      loaded("npc_global_list: (\n@include \"npc/more.conf\"\n)\n@include \"npc/removed.conf\""),
      "a");
}

}  // namespace
}  // namespace populace::rathena
