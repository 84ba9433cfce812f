#include "src/import/rathena/import.hpp"

#include <gtest/gtest.h>
#include <set>

#include "messages/json/write.hpp"
#include "tests/import/rathena/map_cache_bytes.hpp"
#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace::rathena {
namespace {

ImportedWorld import_text(std::string_view text) {
  ScratchFolder folder;
  return import_world({.scripts = {folder.write("mobs.txt", text)}}).value();
}

TEST(RathenaImport, MakesASpawnerOfEachLine) {
  const auto world = import_text("den,4,5\tboss_monster\tKing,99\tKING,2,60000,1500,A::OnDie\n");
  const auto& king = world.options.populations.at(0);
  EXPECT_EQ(std::tie(king.zone, king.kind, king.count), std::tuple("den", "KING", 2));
  EXPECT_EQ(std::tie(king.respawn_seconds, king.respawn_jitter_seconds), std::tuple(60, 1.5));
  EXPECT_EQ(json_text(king.appearance),
            R"({"boss":true,"event":"A::OnDie","level":99,"name":"King"})");
  EXPECT_EQ(world.options.placement_attempts, 1000);
  EXPECT_TRUE(contains(world.report.text(), "400 x 400"));
}

TEST(RathenaImport, FollowsTheServersRulesForDelays) {
  const auto world = import_text(
      "a\tmonster\tA\t1,1\n"
      "a\tmonster\tA\t1,1,999\n"
      "a\tmonster\tA\t1,1,1000,7000\n");
  const auto& spawners = world.options.populations;
  EXPECT_EQ(spawners.at(0).respawn_seconds, 5);
  EXPECT_EQ(spawners.at(1).respawn_seconds, 5);
  EXPECT_EQ(spawners.at(2).respawn_seconds, 1);
  EXPECT_EQ(spawners.at(2).respawn_jitter_seconds, 0);
  EXPECT_TRUE(contains(world.report.text(), " 1  delays under 1 second"));
  EXPECT_TRUE(contains(world.report.text(), " 1  second delays ignored"));
}

TEST(RathenaImport, SkipsAndCountsALineOffItsMap) {
  const auto world = import_text("\na,400,1\tmonster\tA\t1,1\n");
  EXPECT_TRUE(world.options.populations.empty());
  EXPECT_TRUE(contains(world.report.text(), "off the map"));
  EXPECT_TRUE(contains(world.report.text(), "mobs.txt:2"));
}

TEST(RathenaImport, KeepsNamesThroughEditsElsewhere) {
  const auto before = import_text("a\tmonster\tA\t1,10\n").options.populations;
  const auto after = import_text(
                         "a\tmonster\tA\t1,5\n"
                         "a,0,0\tmonster\tA\t1, 10 // the same\n"
                         "a\tmonster\tA\t1,10\n")
                         .options.populations;
  EXPECT_EQ(after.at(1), before.at(0));
  EXPECT_EQ((std::set{after.at(0).name, after.at(1).name, after.at(2).name}.size()), 3);
}

TEST(RathenaImport, EscapesANameInALegacyEncoding) {
  const auto world = import_text("a\tmonster\t\xC6\xF7\xB8\xB5\t1,1\na\tmonster\tÉlan\t1,1\n");
  EXPECT_TRUE(contains(json_text(world.options.populations.at(0).appearance), R"(\\x)"));
  EXPECT_TRUE(contains(json_text(world.options.populations.at(1).appearance), "Élan"));
  EXPECT_TRUE(contains(world.report.text(), " 1  names that are not plain UTF-8"));
}

TEST(RathenaImport, KeepsAnyValidNameAsItIs) {
  const std::string name = "Wild\u00A0\U0001F469\u200D\U0001F3A8";
  const auto world = import_text("a\tmonster\t" + name + "\t1,1\n");
  EXPECT_TRUE(contains(json_text(world.options.populations.at(0).appearance), name));
}

TEST(RathenaImport, ReadsOldMacLineEnds) {
  EXPECT_EQ(import_text("// two\ra\tmonster\tA\t1,1\rb\tmonster\tB\t2,1\r").options,
            import_text("a\tmonster\tA\t1,1\nb\tmonster\tB\t2,1\n").options);
}

TEST(RathenaImport, SkipsAndCountsAForksOwnDeclarationsWithTheirBodies) {
  const auto world = import_text(
      "-\ttrader\tStall\t-1,{\n\tif (1) { mes \"}\"; }\na\tmonster\tA\t1,1\n}\n"
      "a,1,1,4\ttrader\tCart\t99,{ end; }\n"
      "a,1,1,4\tbarter(Ore)\tSmith\t99,501:1\n"
      "a\tmonster\tB\t2,1\n");
  ASSERT_EQ(world.options.populations.size(), 1);
  EXPECT_EQ(world.options.populations[0].kind, "2");
  const auto report = world.report.text();
  EXPECT_TRUE(contains(report, R"( 2  warning: unknown "trader" declarations skipped)"));
  EXPECT_TRUE(contains(report, R"( 1  warning: unknown "barter" declarations skipped)"));
}

TEST(RathenaImport, WarnsOfAnEmptyFile) {
  EXPECT_TRUE(contains(import_text("").report.text(), " 1  warning: empty files"));
}

TEST(RathenaImport, ReportsEveryBadLineOfEveryFile) {
  ScratchFolder folder;
  folder.write("mobs/a.txt", "// fine\na\tmonster\tA\t1,many\n\nnonsense\n");
  folder.write("mobs/deep/b.TXT", "a\tmonster\tA\t1,0\n");
  const auto world = import_world({.scripts = {folder / "mobs", folder / "gone.txt"}});
  ASSERT_FALSE(world);
  for (const auto* place : {"a.txt:2: ", "a.txt:4: ", "b.TXT:1: ", "gone.txt: "}) {
    EXPECT_TRUE(contains(world.error().message, place));
  }
}

TEST(RathenaImport, ReadsEachScriptOnceAndNoOtherFile) {
  ScratchFolder folder;
  const auto file = folder.write("mobs/a.txt", "a\tmonster\tA\t1,1\n");
  folder.write("mobs/._a.txt", "nonsense");
  folder.write("mobs/notes.md", "nonsense");
  EXPECT_EQ(import_world({.scripts = {folder / "mobs", file}}).value().options.populations.size(),
            1);
  folder.write("other/notes.md", "");
  EXPECT_FALSE(import_world({.scripts = {folder / "other"}}));
}

TEST(HerculesImport, VariesEveryDelayAndReachesACellFarther) {
  ScratchFolder folder;
  const auto mobs = folder.write("mobs.txt",
                                 "a,50,60,2,1\tmonster\tA\t1,1,20000,7000\n"
                                 "a,0,0,0,0\tminiboss_monster\tA\t1,1,2000,0\n"
                                 "a,0,0,0,0\tmonster\tA\t1,1,2000,4000\n");
  const auto world = import_world({.scripts = {mobs}, .dialect = Dialect::hercules}).value();
  std::vector<std::pair<double, double>> delays;
  delays.reserve(3);
  for (const auto& spawner : world.options.populations) {
    delays.emplace_back(spawner.respawn_seconds, spawner.respawn_jitter_seconds);
  }
  EXPECT_EQ(delays, (decltype(delays){{20, 7}, {5, 0}, {5, 1}}));
  EXPECT_EQ(json_text(world.options.populations[0].polygon), "[[48,59],[53,59],[53,62],[48,62]]");
  EXPECT_EQ(json_text(world.options.populations[1].appearance), R"({"miniboss":true,"name":"A"})");
  EXPECT_TRUE(contains(world.report.text(), " 1  delays that vary from under 5 seconds"));
}

TEST(HerculesImport, ReadsAFolderOfSingleMaps) {
  ScratchFolder folder;
  const auto sizes_and_cells = map_cache_bytes({TestMap{"", 3, 1}.with(1, 0, 1)}).substr(8 + 12);
  const auto bytes = little_endian(1, 2) + std::string(16, '\0') + sizes_and_cells;
  folder.write("maps/den.mcache", bytes);
  const Sources sources{.scripts = {folder.write("mobs.txt", "den\tmonster\tA\t1,1\n")},
                        .map_caches = {folder / "maps"}};
  EXPECT_EQ(import_world(sources).value().options.zones.at(0).terrain->mask->loaded->pixels,
            (std::vector<std::uint8_t>{255, 0, 255}));
  folder.write("maps/den.mcache", bytes.substr(0, bytes.size() - 1));
  EXPECT_TRUE(contains(import_world(sources).error().message, "den.mcache: is damaged"));
}

}  // namespace
}  // namespace populace::rathena
