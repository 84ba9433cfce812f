#include "tests/config/world_file_fixture.hpp"

namespace populace {
namespace {

class WorldFile : public WorldFileFixture {
 protected:
  std::string names(std::string_view text) {
    std::string joined;
    for (const auto& population : load(text).populations) {
      joined += population.name;
    }
    return joined;
  }

  void write_population(std::string_view file, const std::string& name,
                        const std::string& include = "") {
    folder.write(
        file, R"({"include": [)" + include + R"(], "populations": [{"name": ")" + name + "\"}]}");
  }
};

TEST_F(WorldFile, AnEmptyObjectGivesTheDefaults) {
  EXPECT_TRUE(load(R"({"$schema": "world.schema.json", "include": null})") == SpawnerOptions{});
}

TEST_F(WorldFile, OnlyOurSectionOfAnAppSettingsFileIsRead) {
  const auto world = load(R"({"Logging": {"a": 1, "a": 2}, "Logging": 5, "seed": 1,
    "crossplay": {"World": [], "Spawner": {"DefaultRespawnSeconds": 12}}})");
  EXPECT_TRUE(world == SpawnerOptions{.default_respawn_seconds = 12});
}

TEST_F(WorldFile, ErrorsInAnAppSettingsFileHaveTheWholePath) {
  EXPECT_EQ(errors(R"({"Crossplay": {"Spawner": {"Seed": "x", "Populations": [{"Count": -1}]}}})"),
            "world.json: Crossplay.Spawner.seed: must be a whole number from 0 to "
            "18446744073709551615, in plain digits, but is the string \"x\"\n"
            "world.json: Crossplay.Spawner.populations[0].count: must be at least 0, but is -1");
  EXPECT_EQ(errors(R"({"Crossplay": {"Spawner": {}, "Spawner": {}}})"),
            "world.json: Crossplay.Spawner: is given twice");
  EXPECT_EQ(errors(R"({"Crossplay": {"Spawnr": {}}})"),
            R"(world.json: Crossplay: must hold a "Spawner" object)");
}

TEST_F(WorldFile, ThePhasesAreReplacedAndKeepTheirNames) {
  EXPECT_EQ(load(R"({"clock": {"phases": {"High_Noon": "12:00"}}})").clock.phases,
            (std::map<std::string, std::string>{{"High_Noon", "12:00"}}));
  EXPECT_EQ(errors(R"({"clock": {"phases": {"a": "12:00", "a": "13:00"}}})"),
            "world.json: clock.phases.a: is given twice");
}

TEST_F(WorldFile, TypesAndRangesAreReportedTogetherWithoutEchoes) {
  EXPECT_EQ(errors(R"({"populations": [7, {"count": -1, "polygon": [[0,0],[1,0],[0,"1"]]}],
                       "terrain": {"mask": {}}})"),
            R"(world.json: terrain.mask.image: is required
world.json: populations[0]: must be an object, but is 7
world.json: populations[1].polygon[2][1]: must be a number, but is the string "1"
world.json: populations[1].count: must be at least 0, but is -1)");
}

TEST_F(WorldFile, IncludesFollowTheirFileDepthFirstAndEachFileIsReadOnce) {
  write_population("zones/b.json", "4", R"("../common.json")");
  write_population("zones/a.JSON", "2", R"("../common.json")");
  write_population("zones/c/d.jsonc", "5");
  write_population("common.json", "3");
  folder.write("zones/notes.txt", "not JSON");
  folder.write("zones/.hidden.json", "not JSON");
  std::filesystem::create_directory_symlink(folder / "zones", folder / "zones/loop");
  EXPECT_EQ(names(R"({"include": ["zones", "./common.json"], "populations": [{"name": "1"}]})"),
            "12345");
}

TEST_F(WorldFile, AnErrorNamesTheIncludedFileAndThePathWithinIt) {
  folder.write("empty.json", R"({"populations": []})");
  folder.write("more.json", R"({"tick_seconds": 0, "populations": [{"name": "a"}, {"x": 2e9}]})");
  folder.write("broken.json", "{\n,");
  const auto message = errors(R"({"populations": [{}, {"name": "a"}],
    "include": ["empty.json", "more.json", "broken.json", "gone.json", ""]})");
  EXPECT_TRUE(contains(message, "world.json: include[3]: gone.json: cannot be read"));
  EXPECT_TRUE(contains(message, "world.json: include[4]: must not be empty"));
  EXPECT_TRUE(contains(message, "more.json: tick_seconds: must be above 0"));
  EXPECT_TRUE(contains(message, "more.json: populations[1].x: must be at most"));
  EXPECT_TRUE(contains(message, R"(more.json: populations[0].name: "a" is already the name of )"
                                "populations[1] in world.json"));
  EXPECT_TRUE(contains(message, "broken.json: line 2, column 1: "));
}

TEST_F(WorldFile, ACycleIsSpelledOut) {
  write_population("sub/a.json", "a", R"("../world.json")");
  EXPECT_EQ(errors(R"({"include": ["sub"]})"),
            "sub/a.json: include[0]: makes a cycle: world.json -> sub/a.json -> world.json");
}

TEST_F(WorldFile, AChainOfIncludesHasALimit) {
  for (int link = 0; link < 70; ++link) {
    write_population(std::to_string(link), "", '"' + std::to_string(link + 1) + '"');
  }
  EXPECT_EQ(errors(R"({"include": ["0"]})"),
            "62: include[0]: includes go deeper than the limit of 64 files");
}

TEST_F(WorldFile, AnOptionMayStandInAnyFileButTwoMustAgree) {
  folder.write("options.json", R"({"seed": 7, "clock": {"speed": 2}})");
  const auto world = load(R"({"include": ["options.json"], "seed": 7})");
  EXPECT_EQ(world.seed, 7U);
  EXPECT_EQ(world.clock.speed, 2);
  EXPECT_TRUE(contains(errors(R"({"include": ["options.json"], "seed": 8})"),
                       "options.json: seed: differs from the one in world.json"));
}

TEST_F(WorldFile, CapsSchedulesAndEncountersAreJoined) {
  folder.write("more.json", R"({"time_zone": "Asia/Tokyo", "caps": {"b": 2},
    "schedules": [{"flag": "g"}], "encounters": [{"name": "siege", "waves": [{}]}]})");
  const auto world = load(R"({"include": ["more.json"], "caps": {"a": 1},
    "schedules": [{"flag": "f"}], "encounters": [{"name": "raid", "waves": [{}]}]})");
  EXPECT_TRUE(world == (SpawnerOptions{.schedules = {{.flag = "f"}, {.flag = "g"}},
                                       .time_zone = "Asia/Tokyo",
                                       .caps = {{"a", 1}, {"b", 2}},
                                       .encounters = {{.name = "raid", .waves = {{}}},
                                                      {.name = "siege", .waves = {{}}}}}));
  EXPECT_TRUE(load(format_world_file(world)) == world);
}

TEST_F(WorldFile, TheirErrorsAndClashesNameTheRightFile) {
  folder.write("more.json", R"({"time_zone": "Asia/Tokyo", "caps": {"a": 1, "the dead": -1},
    "schedules": [{"flag": ""}], "encounters": [{"name": "raid", "waves": [{}]}]})");
  const auto message = errors(R"({"include": ["more.json"], "time_zone": "UTC", "caps": {"a": 1},
    "schedules": [{"flag": "f"}], "encounters": [{"name": "raid", "waves": [{}]}]})");
  EXPECT_TRUE(contains(message, "more.json: time_zone: differs from the one in world.json"));
  EXPECT_TRUE(contains(message, "more.json: caps.a: is already given in world.json"));
  EXPECT_TRUE(contains(message, R"(more.json: caps["the dead"]: must be at least 0)"));
  EXPECT_TRUE(contains(message, "more.json: schedules[0].flag: must not be empty"));
  EXPECT_TRUE(contains(message, R"(more.json: encounters[0].name: "raid" is already the name of )"
                                "encounters[0] in world.json"));
}

TEST_F(WorldFile, TerrainFilesAreFoundBesideTheirWorldFileAndLoadedOnce) {
  folder.write("maps/m.pgm", "P5 1 1 255 A");
  folder.write("maps/b.csv", "x,z\n1,2\n");
  folder.write("maps/zones.json", R"({"zones": [
    {"name": "a", "terrain": {"mask": {"image": "m.pgm"}, "buildings": "b.csv"}}]})");
  const auto world = load(R"({"include": ["maps"],
    "terrain": {"mask": {"image": "maps/m.pgm"}, "buildings": "maps/../maps/b.csv"}})");
  ASSERT_EQ(world.zones.size(), 1);
  EXPECT_EQ(world.terrain.mask->loaded->pixels.at(0), 'A');
  EXPECT_EQ(world.terrain.mask->loaded, world.zones[0].terrain->mask->loaded);
  EXPECT_EQ(world.terrain.loaded_buildings, world.zones[0].terrain->loaded_buildings);
}

TEST_F(WorldFile, AFaultInATerrainFileNamesBothFiles) {
  folder.write("b.csv", "x,z\n1\n,2\n");
  EXPECT_EQ(errors(R"({"terrain": {"mask": {"image": "no\u001b.png"}, "buildings": "b.csv"}})"),
            R"(world.json: terrain.mask.image: no\x1b.png: cannot be read: No such file or directory
world.json: terrain.buildings: b.csv: line 2: z is missing
world.json: terrain.buildings: b.csv: line 3: x is missing)");
}

TEST_F(WorldFile, AWrittenFileHasALineForEachItemAndNoDefaults) {
  constexpr std::string_view text = R"({
  "placement_attempts": 1000,
  "clock": {"phases": {}},
  "terrain": {"no_go": [[[0, 0], [1, 0], [0, 1.5]]], "towns": []},
  "populations": [
    {},
    {"name": "é", "count": 0, "appearance": {"Level":3}, "respawn": "never"}
  ],
  "garrisons": [
    {"name": "g", "amount": 0, "radius": {"nominal": 1000}, "kinds": [{"kind": "a"}]}
  ]
}
)";
  EXPECT_EQ(format_world_file(load(text)), text);
  EXPECT_EQ(format_world_file({}), "{\n}\n");
}

}  // namespace
}  // namespace populace
