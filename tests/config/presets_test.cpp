#include <fmt/format.h>

#include "tests/config/world_file_fixture.hpp"

namespace populace {
namespace {

class Presets : public WorldFileFixture {
 protected:
  static std::string world(const std::string& presets, const std::string& spawners) {
    return R"({"presets": {)" + presets + R"(}, "populations": [)" + spawners + "]}";
  }

  SpawnerDefinition only_spawner(const std::string& presets, const std::string& spawner) {
    return load(world(presets, spawner)).populations.at(0);
  }

  static std::string copies(int count, const std::string& item) {
    return fmt::format("{}", fmt::join(std::vector(count, item), ","));
  }

  /// Presets "0" to `last`, each of which names the one before it `times` times.
  static std::string ladder(int last, int times) {
    std::string presets = R"("0": {"count": 7})";
    for (int step = 1; step <= last; ++step) {
      presets += fmt::format(R"(, "{}": {{"preset": [{}]}})", step,
                             copies(times, fmt::format(R"("{}")", step - 1)));
    }
    return presets;
  }
};

TEST_F(Presets, OwnFieldsWinThenLaterPresetsThenThoseThatTheyName) {
  const std::string presets = R"("base": {"x": 1, "z": 1, "y": 1, "radius": 1},
    "first": {"preset": "base", "z": 2, "y": 2, "radius": 2}, "second": {"y": 3, "radius": 3})";
  EXPECT_EQ(only_spawner(presets, R"({"radius": 4, "preset": ["first", "second"], "name": "a"})"),
            (SpawnerDefinition{.name = "a", .x = 1, .z = 2, .radius = 4, .y = 3}));
}

TEST_F(Presets, AFieldIsReplacedWholeAndNullOrItsDefaultUndoesIt) {
  const std::string presets =
      R"("a": {"when": {"flags": ["f"]}, "count": 5, "zone": "z", "x": 9}, "b": {"zone": null})";
  EXPECT_EQ(only_spawner(presets, R"({"preset": ["a", "b"], "when": {"unless": ["g"]},
                                      "count": null, "x": 0})"),
            (SpawnerDefinition{.when = {.unless = {"g"}}}));
  EXPECT_EQ(only_spawner(presets, R"({"preset": null})"), SpawnerDefinition{});
}

TEST_F(Presets, FieldNamesMatchLooselyButPresetsNamesExactly) {
  EXPECT_EQ(only_spawner(R"("a": {"RespawnSeconds": 5, "Avoid_Players": 3})",
                         R"({"Preset": "a", "respawnSeconds": null})"),
            SpawnerDefinition{.avoid_players = 3});
  EXPECT_EQ(errors(world(R"("beast": {})", R"({"preset": ["beast", "Beast"]}, {"presett": 1})")),
            R"(world.json: populations[1].presett: is not a known field; did you mean "preset"?
world.json: populations[0].preset[1]: "Beast" is not a preset; did you mean "beast"?)");
}

TEST_F(Presets, AreJoinedAcrossIncludesInAnyOrder) {
  folder.write("a.json", world(R"("wolf": {"preset": "beast", "kind": "wolf"})", ""));
  folder.write("b.json", world(R"("beast": {"count": 3})", R"({}, {"preset": "wolf", "x": 1})"));
  EXPECT_EQ(
      load(R"({"include": ["a.json", "b.json"], "populations": [{"preset": "beast"}]})")
          .populations,
      (std::vector<SpawnerDefinition>{{.count = 3}, {}, {.count = 3, .x = 1, .kind = "wolf"}}));
  EXPECT_EQ(errors(R"({"include": ["a.json", "b.json"], "presets": {"beast": {"count": 3}}})"),
            "b.json: presets.beast: is already given in world.json");
}

TEST_F(Presets, AnErrorIsNamedOnceWhereItsValueWasWritten) {
  folder.write("lib.json", R"({"Crossplay": {"Spawner": {"Presets": {
    "big cat": {"points": [{"x": 2e9}], "count": "many"}, "base": {"radius": -1}}}}})");
  EXPECT_EQ(
      errors(R"({"include": ["lib.json"], "presets": {"cat": {"preset": ["base", "big cat"]}},
    "populations": [{}, {"preset": "cat"}, {"preset": "cat", "radius": -2}]})"),
      "world.json: populations[2].radius: must be at least 0, but is -2\n"
      "lib.json: Crossplay.Spawner.presets[\"big cat\"].count: must be a whole number, but is the "
      "string \"many\"\n"
      "lib.json: Crossplay.Spawner.presets.base.radius: must be at least 0, but is -1 (used by "
      "populations[1] in world.json)\n"
      "lib.json: Crossplay.Spawner.presets[\"big cat\"].points[0].x: must be at most 1000000000, "
      "but is 2000000000 (used by populations[1] in world.json)");
}

TEST_F(Presets, AFieldThatClashesWithAPresetsNamesThatToo) {
  folder.write("lib.json", world(R"("wolf": {"kind": "wolf"})", ""));
  const std::string mixed = R"({"include": ["lib.json"], "populations": [
    {"preset": "wolf", "kinds": [{"kind": "alpha"}])";
  EXPECT_EQ(errors(mixed + "}]}"),
            "world.json: populations[0].kinds: cannot be given together with kind, which comes "
            "from presets.wolf.kind in lib.json");
  EXPECT_EQ(errors(mixed + R"(, "kind": "own"}]})"),
            "world.json: populations[0].kinds: cannot be given together with kind");
  EXPECT_EQ(load(mixed + R"(, "kind": null}]})").populations.at(0).kind, "");
}

TEST_F(Presets, ThousandsOfHeirsOfABadValueMakeOneError) {
  EXPECT_EQ(errors(world(R"("a": {"count": -1})", copies(2000, R"({"preset": "a"})"))),
            "world.json: presets.a.count: must be at least 0, but is -1 (used by populations[0])\n"
            "world.json: may have more problems");
}

TEST_F(Presets, ABrokenOneCausesNoOtherErrors) {
  const std::string needs_count = R"({"preset": "a", "refill_below": 3})";
  EXPECT_EQ(errors(world(R"("a": {"preset": "b"}, "b": {"preset": ["a"]})", needs_count)),
            R"(world.json: presets.b.preset[0]: makes a cycle of presets: "a" -> "b" -> "a")");
  EXPECT_EQ(errors(world(R"("a": {"preset": 5})", needs_count)),
            "world.json: presets.a.preset: must be a string or a list, but is 5");
  folder.write("lib.json", R"({"presets": {"a": {},}})");
  EXPECT_FALSE(contains(
      errors(R"({"include": ["lib.json"], "populations": [)" + needs_count + "]}"), "world.json"));
}

TEST_F(Presets, AnUnusedOneIsReadToo) {
  EXPECT_EQ(errors(world(R"("a": {"name": "n"}, "b": {"preset": "gone"})", "")),
            "world.json: presets.a.name: cannot be in a preset, as no two spawners share a name\n"
            "world.json: presets.b.preset: \"gone\" is not a preset");
}

TEST_F(Presets, EachIsResolvedOnceAndTheirDepthHasALimit) {
  EXPECT_EQ(only_spawner(ladder(63, 10), R"({"preset": "63"})").count, 7);
  for (const auto* spawners : {R"({"preset": "64"})", R"({"preset": "40"}, {"preset": "64"})"}) {
    EXPECT_TRUE(contains(errors(world(ladder(64, 1), spawners)), "deeper than the limit of 64"));
  }
}

TEST_F(Presets, CannotMakeAHugeWorldFromASmallFile) {
  const auto message = errors(world(R"("a": {"points": [)" + copies(10'000, "{}") + "]}",
                                    copies(10'000, R"({"preset": "a"})")));
  EXPECT_TRUE(message.ends_with("from presets past the limit of 256 MiB")) << message;
  EXPECT_FALSE(contains(message, "\n"));
}

}  // namespace
}  // namespace populace
