#include "src/import/modernuo/import.hpp"

#include <algorithm>
#include <gtest/gtest.h>
#include <set>

#include "messages/json/write.hpp"
#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace::modernuo {
namespace {

/// A spawner with `fields`, and whichever of the necessary ones these lack.
std::string record(std::string fields) {
  for (const std::string_view usual : {R"("map": "Felucca")", R"("location": [100, 200, -5])",
                                       R"("count": 1)", R"("entries": [{"name": "Orc"}])"}) {
    if (fields.find(usual.substr(0, usual.find(':'))) == std::string::npos) {
      fields.append(fields.empty() ? "" : ", ").append(usual);
    }
  }
  return "{" + fields + "}";
}

class ModernUoImport : public testing::Test {
 protected:
  Expected<ImportedWorld> import_file(std::string_view text) {
    return import_world({.spawners = {folder.write("spawns.json", text)}, .regions = regions});
  }

  SpawnerDefinition spawner_with(const std::string& fields) {
    const auto world = import_file("[" + record(fields) + "]");
    EXPECT_TRUE(world) << world.error().message;
    notes = world.value().report.text();
    return world->options.populations.at(0);
  }

  std::string polygon_with(const std::string& fields) {
    return json_text(spawner_with(fields).polygon);
  }

  void give_region(const std::string& area) {
    regions = folder.write(
        "regions.json",
        R"([{"Map": "Felucca", "Area": []}, {"Map": "Felucca", "Name": "Farm", "Area": [)" + area +
            R"(]}, {"Map": "Trammel", "Name": "Farm", "Area": [{"x": 0, "y": 0, "w": 9, "h": 9}]}])");
  }

  ScratchFolder folder;
  std::optional<std::filesystem::path> regions;
  std::string notes;
  std::string on_farm = R"("$type": "RegionSpawner", "region": "Farm")";
};

TEST_F(ModernUoImport, MakesASpawnerOfEachRecord) {
  auto spawner =
      spawner_with(R"("name": "Camp", "count": 3, "team": 2, "homeRange": 1, "walkingRange": 9,
      "minDelay": "00:05:00", "maxDelay": "1.02:00:00.5",
      "entries": [{"name": "Orc", "maxCount": 3}, {"name": "Chest", "probability": 5, "properties": "Hue 7"}])");
  EXPECT_TRUE(spawner.name.starts_with("Felucca/Orc@100,200/"));
  spawner.name.clear();
  EXPECT_EQ(
      json_text(spawner, Omit::defaults),
      R"({"zone": "Felucca", "count": 3, "polygon": [[99, 199], [102, 199], [102, 202], [99, 202]], "y": -5, )"
      R"("kinds": [{"kind": "Orc", "weight": 100, "max": 3}, {"kind": "Chest", "weight": 5, "max": 1, "appearance": )"
      R"({"home":[100,200,-5],"properties":"Hue 7","spawner":"Camp","team":2,"walking_range":9}}], )"
      R"("appearance": {"home":[100,200,-5],"spawner":"Camp","team":2,"walking_range":9}, )"
      R"("respawn_seconds": 300, "respawn_jitter_seconds": 93300.5, "pacing_seconds": 46950.25})");
}

TEST_F(ModernUoImport, TakesTheAreaFromBoundsOrHomeRangeOrElseFourTiles) {
  for (const std::string bounds :
       {R"({"start": {"x": 1, "y": 2, "z": 0}, "end": [4, 6, 9]})",
        R"({"x1": 4, "y1": 6, "x2": 1, "y2": 2})", R"({"x": 1, "y": 2, "w": 3, "height": 4})"}) {
    EXPECT_EQ(polygon_with(R"("homeRange": 9, "spawnBounds": )" + bounds),
              "[[1,2],[4,2],[4,6],[1,6]]");
  }
  for (const auto* no_area :
       {"", R"("homeRange": -1)", R"("spawnBounds": {"x": 1, "y": 2, "w": 0, "h": 4})"}) {
    EXPECT_EQ(polygon_with(no_area), "[[96,196],[105,196],[105,205],[96,205]]");
  }
  const auto fixed = spawner_with(R"("homeRange": 0)");
  EXPECT_EQ(std::tuple(fixed.x, fixed.z, fixed.polygon.size()), std::tuple(100, 200, 0));
}

TEST_F(ModernUoImport, MergesEntriesAndFillsNoMoreThanTheyAllow) {
  const auto spawner =
      spawner_with(R"("count": 50, "entries": [{"name": "Orc", "maxCount": 2}, {"name": "Rat"},
      {"name": "Orc", "probability": 20, "parameters": "1"}, {"name": "Orc", "probability": 0, "maxCount": 9}, {"name": ""}])");
  EXPECT_EQ(
      json_text(spawner.kinds, Omit::defaults),
      R"([{"kind": "Orc", "weight": 120, "max": 3}, {"kind": "Rat", "weight": 100, "max": 1}])");
  EXPECT_EQ(spawner.count, 4);
  for (const auto* note :
       {"1  counts lowered", "2  entries with no name", "1  warning: entries merged"}) {
    EXPECT_TRUE(contains(notes, note));
  }
  EXPECT_EQ(spawner_with(R"("entries": [])").count, 0);
}

TEST_F(ModernUoImport, NeverLetsADelayOfZeroMeanTheDefault) {
  const auto spawner = spawner_with(R"("minDelay": "00:01:00", "maxDelay": "00:00:00")");
  EXPECT_EQ(std::tie(spawner.respawn_seconds, spawner.respawn_jitter_seconds),
            std::tuple(0.001, 60));
}

TEST_F(ModernUoImport, LoadsAProximitySpawnerAtItsTriggerRange) {
  EXPECT_EQ(
      json_text(spawner_with(R"("$type": "ProximitySpawner", "triggerRange": 6, "instant": true)")
                    .proximity),
      R"({"load":6,"unload":30,"height":null})");
  EXPECT_TRUE(contains(notes, R"(spawns.json:1: "instant")"));
}

TEST_F(ModernUoImport, WarnsAndUsesTheLocationOfARegionItDoesNotKnow) {
  EXPECT_EQ(spawner_with(on_farm).x, 100);
  EXPECT_TRUE(
      contains(notes, "warning: RegionSpawners put at their location, for want of --regions"));
  give_region("");
  EXPECT_EQ(spawner_with(on_farm).x, 100);
  EXPECT_TRUE(contains(notes, R"(spawns.json:1: "Farm")"));
}

TEST_F(ModernUoImport, CoversARegionOfItsOwnMap) {
  give_region(R"({"x1": 1, "y1": 2, "x2": 4, "y2": 6})");
  EXPECT_EQ(polygon_with(on_farm), "[[1,2],[4,2],[4,6],[1,6]]");
  give_region(R"({"x1": 1, "y1": 2, "x2": 3, "y2": 3}, {"x1": 8, "y1": 8, "x2": 9, "y2": 9})");
  EXPECT_EQ(json_text(spawner_with(on_farm).points, Omit::defaults),
            R"([{"x": 1, "z": 2}, {"x": 2, "z": 2}, {"x": 8, "z": 8}])");
}

TEST_F(ModernUoImport, SpreadsPointsOverALargeRegionByArea) {
  give_region(R"({"x": 0, "y": 0, "w": 100, "h": 750}, {"x": 500, "y": 0, "w": 100, "h": 250})");
  const auto points = spawner_with(on_farm).points;
  std::set<double> columns;
  for (const auto& point : points) {
    columns.insert(point.x);
  }
  EXPECT_EQ(points.size(), 1000);
  EXPECT_EQ(std::ranges::count_if(points,
                                  [](const auto& point) { return point.x < 100 && point.z < 750; }),
            750);
  EXPECT_EQ(std::ranges::count_if(
                points, [](const auto& point) { return point.x >= 500 && point.z < 250; }),
            250);
  EXPECT_GT(columns.size(), 150);
}

TEST_F(ModernUoImport, LetsLaterFilesReplaceByPlaceOrGuid) {
  const auto marked = [](int team, const std::string& fields) {
    return record(R"("team": )" + std::to_string(team) + ", " + fields);
  };
  const auto a = folder.write(
      "a.json", "[" + marked(1, R"("location": [1, 1, 0])") + "," +
                    marked(2, R"("location": [2, 2, 0], "guid": "AB-1")") + "," +
                    marked(3, R"("location": [1, 1, 0], "map": "Trammel")") + "," +
                    marked(4, R"("location": [1, 1, 0], "type": "ProximitySpawner")") + "]");
  const auto b =
      folder.write("b.json", "[" + marked(5, R"("location": [1, 1, 40], "map": "felucca")") + "," +
                                 marked(6, R"("location": [3, 3, 0], "guid": "ab-1")") + "]");
  const auto world = import_world({.spawners = {a, b}}).value();
  std::string teams;
  for (const auto& spawner : world.options.populations) {
    const auto look = json_text(spawner.appearance);
    teams += look.at(look.find(R"("team":)") + 7);
  }
  EXPECT_EQ(teams, "3456");
  EXPECT_TRUE(contains(world.report.text(), " 2  spawners replaced"));
}

TEST_F(ModernUoImport, LetsTheLastPathWinWhateverItsName) {
  for (const std::string name : {"era", "shared"}) {
    folder.write(name + "/a.json", "[" + record(R"("entries": [{"name": ")" + name + "\"}]") + "]");
  }
  const auto winner = [](std::vector<std::filesystem::path> paths) {
    const auto spawners = import_world({.spawners = std::move(paths)}).value().options.populations;
    EXPECT_EQ(spawners.size(), 1);
    return spawners.at(0).kinds.at(0).kind;
  };
  EXPECT_EQ(winner({folder / "era", folder / "shared"}), "shared");
  EXPECT_EQ(winner({folder / "shared", folder / "era"}), "era");
  EXPECT_EQ(winner({folder / "", folder / "era/a.json"}), "era");
}

TEST_F(ModernUoImport, KeepsNamesThroughEditsElsewhere) {
  const auto alone = spawner_with("");
  const auto world =
      import_file("[" + record(R"("type": "ProximitySpawner")") + "," + record("") + "]");
  EXPECT_EQ(world.value().options.populations.at(1), alone);
}

TEST_F(ModernUoImport, ReadsAFileTheSameHoweverItWasSaved) {
  const auto world = import_file(
      "\xEF\xBB\xBF// camps\r[{\"Entries\": [{\"Name\": \" Orc \", \"MaxCount\": null}], "
      "\"Count\": 1.0,\r\n"
      R"("Map": 0, "Location": {"x": 100, "y": 200, "z": -5}, "$type": "spawner"}])");
  EXPECT_EQ(world.value().options.populations.at(0), spawner_with(""));
}

TEST_F(ModernUoImport, PassesOverTheRegionsInAFolderOfSpawners) {
  give_region("");
  folder.write("spawns.json", "[" + record("") + "]");
  EXPECT_EQ(import_world({.spawners = {folder / ""}, .regions = regions})
                .value()
                .options.populations.size(),
            1);
}

TEST_F(ModernUoImport, NamesTheLineAndCauseOfAFaultOnce) {
  const auto on_line_3 = [](const std::string& field) {
    return "[" + record("") + ",\n" + record("\n" + field + "\n") + "]";
  };
  const std::vector<std::pair<std::string, std::string_view>> cases{
      {"\n{}", "spawns.json:2: must be a list of spawners"},
      {"[\n1,\n]", "spawns.json:2: column 2: JSON allows no trailing comma"},
      {"[\r\rnull]", "spawns.json:3: must be a spawner, but is null"},
      {R"([{"location": [1, 2], "count": 1, "entries": []}])", "spawns.json:1: map: is required"},
      {on_line_3(R"("count": -1)"),
       "spawns.json:3: count: must be a whole number from 0 to 1000000"},
      {on_line_3(R"("team": 1, "Team": 2)"), "spawns.json:3: team: is given twice"},
      {on_line_3(R"("$type": "Teleporter")"), R"(spawns.json:3: $type: must be "Spawner" or)"},
      {on_line_3(R"("location": [1])"), "spawns.json:3: location: must be [x, y, z]"},
      {on_line_3(R"("spawnBounds": 4)"), "spawns.json:3: spawnBounds: must be {start, end}"},
      {on_line_3(R"("minDelay": 300)"), R"(spawns.json:3: minDelay: must be "[d.]hh:mm:ss")"},
      {on_line_3(R"("minDelay": "05:00")"), "spawns.json:3: minDelay: must be"},
      {on_line_3(R"("minDelay": "00:60:00")"), "spawns.json:3: minDelay: must be"},
      {on_line_3(R"("minDelay": "4000.00:00:00")"), "spawns.json:3: minDelay: must be"},
      {on_line_3("\"entries\": [{\"name\": \"A\"},\n{\"name\": 7}]"),
       "spawns.json:4: entries[1].name: must be a string"}};
  for (const auto& [text, problem] : cases) {
    const auto world = import_file(text);
    const auto message = world ? "imported" : world.error().message;
    EXPECT_TRUE(contains(message, problem));
    EXPECT_FALSE(contains(message, "\n"));
  }
}

TEST_F(ModernUoImport, AddsOneCreatureForEachRunOfTheTimer) {
  const std::string camp =
      R"("count": 3, "entries": [{"name": "Orc", "maxCount": 3}], "minDelay": "00:01:00", )";
  EXPECT_EQ(spawner_with(camp + R"("maxDelay": "00:01:00")").pacing_seconds, 60);
  EXPECT_EQ(notes, "");
  EXPECT_EQ(spawner_with(camp + R"("maxDelay": "00:02:00")").pacing_seconds, 90);
  EXPECT_TRUE(contains(notes, "1  spawners that add one creature in each mean delay"));
  EXPECT_EQ(spawner_with("").pacing_seconds, 0);
}

}  // namespace
}  // namespace populace::modernuo
