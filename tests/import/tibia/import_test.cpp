#include "src/import/tibia/import.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <gtest/gtest.h>
#include <random>

#include "messages/json/write.hpp"
#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace::tibia {
namespace {

Expected<ImportedWorld> import_xml(std::string_view xml) {
  ScratchFolder folder;
  return import_world({folder.write("map.xml", xml)});
}

/// The group is on line 2, and its members begin on line 3.
std::string forgotten(const std::string& members) {
  return "<spawns>\n<spawn centerx='100' centery='200' centerz='7' radius='3'>\n" + members +
         "\n</spawn></spawns>";
}

std::string canary(const std::string& members) {
  return "<monsters><monster centerx='100' centery='200' centerz='7'>" + members +
         "</monster></monsters>";
}

std::vector<SpawnerDefinition> spawners_in(std::string_view xml) {
  const auto world = import_xml(xml);
  EXPECT_TRUE(world) << world.error().message;
  return world ? world->options.populations : std::vector<SpawnerDefinition>{};
}

/// The first spawner, without its name.
std::string first_in(std::string_view xml) {
  auto spawner = spawners_in(xml).at(0);
  spawner.name.clear();
  return json_text(spawner, Omit::defaults);
}

TEST(TibiaImport, PutsAMonsterOnItsTileAndTheFloorOfItsGroup) {
  EXPECT_EQ(
      first_in(forgotten("<monster name='Rat' x='-1' y='2' z='3' spawntime='90' direction='3'/>")),
      R"({"zone": "floor-7", "x": 99, "z": 202, "facing": 270, "kind": "Rat", "respawn_seconds": 90})");
}

TEST(TibiaImport, RespawnsAnNpcOnlyInCanary) {
  const std::string npc = "<npc name='Sam' x='0' y='0' spawntime='45'/>";
  EXPECT_TRUE(contains(first_in(forgotten(npc)),
                       R"("appearance": {"npc":true,"wander_radius":3}, "respawn": "never"})"));
  EXPECT_TRUE(contains(first_in("<npcs><npc centerx='1' centery='1' centerz='1' radius='-1'>" +
                                npc + "</npc></npcs>"),
                       R"("appearance": {"npc":true}, "respawn_seconds": 45})"));
}

std::vector<WeightedKind> kinds_of_set(const std::string& members) {
  return spawners_in(forgotten("<monsters x='0' y='0'>" + members + "</monsters>")).at(0).kinds;
}

TEST(TibiaImport, GivesASetsMembersTheirTrueShares) {
  const auto kinds_of = [](const std::string& members) {
    return json_text(kinds_of_set(members), Omit::defaults);
  };
  const auto* const mostly_a =
      R"([{"kind": "A", "weight": 96.171}, {"kind": "B", "weight": 3.829}])";
  EXPECT_EQ(kinds_of("<monster name='B' chance='30'/><monster name='A' chance='70'/>"), mostly_a);
  EXPECT_EQ(kinds_of("<monster name='A' chance='70'/><monster name='B' chance='70'/>"), mostly_a);
  EXPECT_EQ(kinds_of("<monster name='A'/><monster name='B'/><monster name='A'/>"),
            R"([{"kind": "A", "weight": 82.077}, {"kind": "B", "weight": 17.923}])");
  EXPECT_EQ(kinds_of("<monster name='A' chance='0'/><monster name='B' chance='0'/>"),
            R"([{"kind": "A", "weight": 100}, {"kind": "B", "weight": 0}])");
}

TEST(TibiaImport, GivesSharesThatRollingForEachMemberBearsOut) {
  constexpr int spawns = 40'000;
  constexpr std::array chances{45, 35, 20};
  std::mt19937 random{7};  // NOLINT(bugprone-random-generator-seed)
  std::normal_distribution<double> bell{0.5, 0.25};
  const auto passes = [&](int chance) {
    double drawn = -1;
    while (drawn < 0 || drawn > 1) {
      drawn = bell(random);
    }
    return 1 + std::lround(99 * drawn) <= chance;
  };
  std::array<double, chances.size()> percent{};
  for (int spawn = 0; spawn < spawns; ++spawn) {
    // If none passes, the end wraps around to the first.
    percent.at((std::ranges::find_if(chances, passes) - chances.begin()) % 3) += 100.0 / spawns;
  }
  const auto kinds = kinds_of_set(
      "<monster name='A' chance='45'/><monster name='B' chance='35'/>"
      "<monster name='C' chance='20'/>");
  for (std::size_t i = 0; i < chances.size(); ++i) {
    EXPECT_NEAR(kinds.at(i).weight, percent.at(i), 0.7);
  }
}

TEST(TibiaImport, TurnsASetNorth) {
  const auto* const set = "<monsters x='0' y='0' direction='2'><monster name='A'/></monsters>";
  EXPECT_EQ(spawners_in(forgotten(set)).at(0).facing, 0);
}

TEST(TibiaImport, TakesTheLastNewMonstersTimeAndDirectionOnASharedTile) {
  EXPECT_TRUE(contains(
      first_in(canary("<monster name='Rat' x='0' y='0' spawntime='10' direction='1'/>"
                      "<monster name='Bat' x='0' y='0' spawntime='20' direction='2'/>"
                      "<monster name='rat' x='0' y='0' spawntime='30' direction='3' weight='9'/>")),
      R"("facing": 180, "kinds": [{"kind": "Rat"}, {"kind": "Bat"}], "respawn_seconds": 20})"));
}

TEST(TibiaImport, JoinsMonstersOnOneTileOnlyInCanary) {
  const std::string twins =
      "<monster name='A' x='1' y='1' weight='4'/><monster name='C' x='1' y='2'/>"
      "<monster name='B' x='1' y='1'/>";
  EXPECT_EQ(spawners_in(forgotten(twins)).size(), 3);
  EXPECT_EQ(spawners_in(canary(twins)).size(), 2);
  EXPECT_TRUE(contains(first_in(canary(twins)), R"([{"kind": "A", "weight": 4}, {"kind": "B"}])"));
}

TEST(TibiaImport, FollowsEachServersRulesForSpawntimes) {
  const std::string members =
      "<monster name='A' x='0' y='0'/><monster name='A' x='1' y='0' spawntime='0'/>"
      "<monster name='A' x='2' y='0' spawntime='5'/><monster name='A' x='3' y='0' "
      "spawntime='90000'/>";
  const auto delays = [](const std::string& xml) {
    std::vector<double> seconds;
    for (const auto& spawner : spawners_in(xml)) {
      seconds.push_back(spawner.respawn_seconds);
    }
    return seconds;
  };
  EXPECT_EQ(delays(forgotten(members)), (std::vector<double>{60, 60, 5, 90'000}));
  EXPECT_EQ(delays(canary(members)), (std::vector<double>{60, 60, 5, 86'400}));
  EXPECT_TRUE(contains(import_xml(forgotten(members))->report.text(), " 2  monsters kept that"));
}

TEST(TibiaImport, CountsWhatItPassesOver) {
  const auto world = import_xml(
      forgotten(
          "<monster name='A' x='0' y='0' direction='7' spawntme='5'/>\n<monsters x='0' y='0'/>") +
      "<spawns><spawn centerx='1' centery='1' centerz='1'/></spawns>");
  for (const auto* note : {"1  directions other than", "1  empty sets", "1  empty groups",
                           R"(map.xml:3: "spawntme")"}) {
    EXPECT_TRUE(contains(world.value().report.text(), note));
  }
}

TEST(TibiaImport, ReadsAFileTheSameHoweverItWasSaved) {
  const auto clean = spawners_in(forgotten("<monster name='Fée' x='1' y='0' spawntime='60'/>"));
  for (const auto& xml :
       {"\xEF\xBB\xBF<!-- old -->\r" +
            forgotten("<MONSTER SpawnTime=' 60 ' Y='0' X='+1' Name=' Fée '/>\r\n"),
        forgotten(R"(<monster name="F&#233;e" x="1" y="0" spawntime="60"></monster>)"),
        "<?xml version='1.0' encoding='ISO-8859-1'?>" +
            forgotten("<monster name='F\351e' x='1' y='0' spawntime='60'/>")}) {
    EXPECT_EQ(spawners_in(xml), clean) << xml;
  }
}

TEST(TibiaImport, KeepsNamesThroughEditsElsewhere) {
  const std::string rat = "<monster name='Rat' x='0' y='0' spawntime='60'/>";
  const auto after =
      spawners_in(forgotten("<monster name='Rat' x='0' y='0' spawntime='30'/>" + rat + rat));
  EXPECT_EQ(after.at(1), spawners_in(forgotten(rat)).at(0));
  EXPECT_NE(after.at(0).name, after.at(1).name);
  EXPECT_NE(after.at(1).name, after.at(2).name);
}

TEST(TibiaImport, NamesTheLineAndCauseOfAFault) {
  using namespace std::string_literals;
  const auto latin1 =
      "<?xml version='1.0' encoding='latin1'?><!--" + std::string(90, '\351') + "-->";
  const std::vector<std::pair<std::string, std::string_view>> cases{
      {"", "map.xml:1: is empty"},
      {"\xFF\xFE<\0"s, "map.xml:1: a zero byte; if the file is UTF-16"},
      {"<houses/>", "map.xml: is no spawn file"},
      {"```xml\n<spawns/>", R"(map.xml:1: the text "```xml" is not an element)"},
      {"<spawns>\r\r<spawn centerx='1' centery='1'/></spawns>", "map.xml:3: centerz is required"},
      {forgotten("<monster name='A' x='0' y='0'>"), "map.xml:4: is not well-formed XML"},
      {forgotten("<monster x='0' y='0'/>"), "map.xml:3: name is required"},
      {latin1 + forgotten("<npc/>\n\n\n\n"), "map.xml:3: name is required"},
      {forgotten("<monster name='F\351e' x='0' y='0'/>"), "is not valid UTF-8"},
      {forgotten("<monster name='A' x='1.5' y='0'/>"), "map.xml:3: x must be a whole number"},
      {forgotten("<monster name='A' x='0' X='1' y='0'/>"), "map.xml:3: x is given twice"},
      {forgotten("<monster name='A' x='65500' y='0'/>"), "map.xml:3: x and y are offsets"},
      {forgotten("<monstr name='A' x='0' y='0'/>"), R"(map.xml:3: the element "monstr" must be)"},
      {forgotten("monster name='A' x='0' y='0'/>"), "map.xml:3: the text"}};
  for (const auto& [xml, problem] : cases) {
    const auto world = import_xml(xml);
    EXPECT_TRUE(contains(world ? "imported" : world.error().message, problem));
  }
}

TEST(TibiaImport, TakesAMapsFolderAsItIs) {
  ScratchFolder folder;
  folder.write("world/map-house.xml", "<houses><house name='A'/></houses>");
  folder.write("world/map-npc.xml", "<npcs/>");
  folder.write("world/quest/map-spawn.XML", forgotten("<monster name='A' x='0' y='0'/>"));
  const auto world = import_world({folder / "world"}).value();
  EXPECT_EQ(world.options.populations.size(), 1);
  EXPECT_TRUE(contains(world.report.text(), " 1  files skipped"));
}

TEST(TibiaImport, ReadsTvpsFlatSpawns) {
  const auto tvp = [](const std::string& attributes) {
    return "<spawns><tvpspawn centerx='10' centery='20' centerz='8' " + attributes + "/></spawns>";
  };
  EXPECT_EQ(
      first_in(tvp("monstername='Rat' spawntime='600' amount='1' radius='50'")),
      R"({"zone": "floor-8", "x": 10, "z": 20, "kind": "Rat", "appearance": {"wander_radius":50}, )"
      R"("respawn_seconds": 300, "respawn_jitter_seconds": 300})");
  EXPECT_EQ(
      first_in(tvp("monstername='Rat' spawntime='8' amount='3'")),
      R"({"zone": "floor-8", "count": 3, "points": [{"x": 10, "z": 20}, {"x": 10, "z": 19}, {"x": 9, "z": 20}], )"
      R"("kind": "Rat", "respawn_seconds": 4, "respawn_jitter_seconds": 4, "pacing_seconds": 6})");
  EXPECT_EQ(spawners_in(tvp("monstername='Rat' amount='30' radius='1'")).at(0).points.size(), 9);
  EXPECT_TRUE(contains(
      first_in(tvp("npcname='Sam' amount='2' radius='2' direction='1'")),
      R"("z": 20, "facing": 90, "kind": "Sam", "appearance": {"npc":true,"wander_radius":2}, "respawn": "never"})"));
  EXPECT_TRUE(
      contains(import_xml(tvp("amount='1'")).error().message, ":1: monstername is required"));
}

}  // namespace
}  // namespace populace::tibia
