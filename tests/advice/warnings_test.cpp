#include "src/advice/warnings.hpp"

#include <boost/describe/enum_to_string.hpp>
#include <gtest/gtest.h>

#include "src/config/world_file.hpp"
#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

std::vector<Warning> warnings_of(const std::string& fields) {
  ScratchFolder folder;
  folder.write("mask.pgm", "P2 2 1 255 0 255");
  const auto world = load_world_file(folder.write("world.json", "{" + fields + "}"));
  EXPECT_TRUE(world) << world.error().message;
  return find_warnings(world.value_or(SpawnerOptions{}));
}

/// "PATH CODE" for each warning.
std::string findings(const std::string& fields) {
  std::string text;
  for (const auto& warning : warnings_of(fields)) {
    text += (text.empty() ? "" : ", ") + warning.path + " " +
            boost::describe::enum_to_string(warning.code, "");
  }
  return text;
}

std::string spawners(const std::string& list) { return R"("populations": [)" + list + "]"; }

/// A lake from x = 0 to 100.
std::string by_lake(const std::string& list) {
  return R"("terrain": {"no_go": [[[0, -99], [100, -99], [100, 99], [0, 99]]]}, )" + spawners(list);
}

/// A strip of 100 that has `dry` of its length outside the lake.
std::string strip(int dry) {
  const auto west = std::to_string(-dry);
  const auto east = std::to_string(100 - dry);
  return by_lake(R"({"polygon": [[)" + west + ", 0], [" + east + ", 0], [" + east + ", 9], [" +
                 west + ", 9]]}");
}

std::string garrison(const std::string& fields) {
  return R"("garrisons": [{"name": "g", "kinds": [{"kind": "k"}], )" + fields + "}]";
}

TEST(Warnings, TheExampleWorldsHaveNone) {
  for (const auto* file : {CONFIG_FOLDER "/world.json", CONFIG_FOLDER "/front.json"}) {
    EXPECT_TRUE(find_warnings(load_world_file(file).value()).empty()) << file;
  }
}

TEST(Warnings, NameAnAreaOfAnyShapeThatIsWhollyBlocked) {
  for (const auto* area :
       {R"({"x": 50})", R"({"x": 50, "radius": 40})", R"({"polygon": [[1, 1], [9, 1], [1, 9]]})",
        R"({"points": [{"x": 5}, {"x": 9}]})", R"({"points": [{"x": 5}], "radius": 2})"}) {
    EXPECT_EQ(findings(by_lake(area)), "populations[0] area_blocked") << area;
  }
  EXPECT_EQ(findings(by_lake(R"({"x": -50, "radius": 40}, {"x": 50, "count": 0})")), "");
}

TEST(Warnings, JudgeEachZoneByItsOwnGround) {
  EXPECT_EQ(
      findings(R"("zones": [{"name": "cave", "terrain": {"mask": {"image": "mask.pgm"}}}], )" +
               by_lake(R"({"zone": "cave", "x": 0.5}, {"zone": "cave", "x": 1.5},
                                {"zone": "cave", "x": -7})")),
      "populations[0] area_blocked, populations[2] area_blocked");
}

TEST(Warnings, NameAMostlyBlockedAreaUnlessTheAttemptsMakeUpForIt) {
  EXPECT_EQ(findings(strip(60)), "");
  EXPECT_EQ(findings(strip(40)), "populations[0] area_mostly_blocked");
  EXPECT_EQ(findings(R"("placement_attempts": 20, )" + strip(40)), "");
  EXPECT_EQ(findings(R"("placement_attempts": 20, )" + strip(5)),
            "populations[0] area_mostly_blocked");
  EXPECT_EQ(findings(R"("placement_attempts": 1000, )" + strip(2)), "");
}

TEST(Warnings, SuggestAttemptsThatSilenceThem) {
  const auto cause = warnings_of(strip(10)).at(0).cause;
  const auto attempts = cause.substr(cause.rfind(' '));
  EXPECT_NEAR(std::stoi(attempts), 44, 6);  // 0.9 to the 44th is 1%
  EXPECT_EQ(findings(R"("placement_attempts":)" + attempts + ", " + strip(10)), "");
}

TEST(Warnings, NameTheFirstBlockedPointAndCountTheRest) {
  const auto found = warnings_of(by_lake(R"({"points": [{"x": -1}, {"x": 1}, {"x": 2}]})"));
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].path, "populations[0].points[1]");
  EXPECT_TRUE(contains(found[0].cause, "2 of the 3 points"));
}

TEST(Warnings, NameFieldsThatTheAreaIgnores) {
  EXPECT_EQ(findings(spawners(R"({"z": 3, "points": [{}], "radius": 1},
                                 {"polygon": [[1, 1], [9, 1], [1, 9]], "radius": 2})")),
            "populations[0].z ignored_field, populations[1].radius ignored_field");
}

TEST(Warnings, NameKindsThatCannotFillTheCount) {
  const auto with = [](const std::string& fields) {
    return findings(spawners(R"({"count": 3, )" + fields + "}"));
  };
  const std::string too_few = "populations[0].kinds kinds_too_few";
  EXPECT_EQ(with(R"("kinds": [{"kind": "a", "max": 1}, {"kind": "b", "max": 1}])"), too_few);
  EXPECT_EQ(with(R"("kinds": [{"kind": "a", "max": 1}, {"kind": "b", "weight": 0}])"), too_few);
  EXPECT_EQ(with(R"("kinds": [{"kind": "a", "max": 1}, {"kind": "b", "max": 2}])"), "");
  EXPECT_EQ(with(R"("kinds": [{"kind": "a", "max": 1}, {"kind": "b"}])"), "");
  EXPECT_EQ(with(R"("kinds": [{"kind": "a", "max": 1}], "points": [{"kind": "b"}])"), "");
}

TEST(Warnings, NameAFlagThatIsBothRequiredAndForbidden) {
  const std::string when = R"("when": {"flags": ["a", "b"], "unless": ["b", "b", "c"]})";
  EXPECT_EQ(findings(spawners("{" + when + "}")), "populations[0].when flag_conflict");
  EXPECT_EQ(findings(garrison(R"("amount": 1, )" + when)), "garrisons[0].when flag_conflict");
  EXPECT_EQ(findings(spawners(R"({"when": {"player_flags": ["a"], "unless": ["a"]}})")), "");
}

TEST(Warnings, NameSpawnersThatWaitForEachOther) {
  const std::string circle = R"({"when": {"flags": ["b"]}, "cleared_flag": "a"},
                                {"when": {"flags": ["quest", "a"]}, "cleared_flag": "b"})";
  EXPECT_EQ(
      findings(spawners(circle)),
      "populations[0].when.flags[0] flag_deadlock, populations[1].when.flags[1] flag_deadlock");
  EXPECT_EQ(findings(spawners(circle + R"(, {"when": {"flags": ["quest"]}, "cleared_flag": "b"})")),
            "");
}

TEST(Warnings, NameAWindowThatAStoppedClockNeverReaches) {
  const auto list = spawners(R"({"when": {"times": ["night"]}}, {"when": {"times": ["morning"]}},
                                {"when": {"days": ["tue"]}})");
  EXPECT_EQ(findings(list), "");
  EXPECT_EQ(findings(R"("clock": {"speed": 0}, )" + list),
            "populations[0].when never_opens, populations[2].when never_opens");
}

TEST(Warnings, NameAWaitForAWindowThatNeverCloses) {
  EXPECT_EQ(findings(spawners(R"(
      {"respawn": "next_window", "when": {"times": ["06:00-18:00", "18:00-06:00"]}},
      {"respawn": "next_window", "when": {"times": ["06:00-18:00"]}},
      {"respawn": "next_window", "when": {"flags": ["siege"]}})")),
            "populations[0].respawn never_respawns");
}

TEST(Warnings, NameASpawnerThatItsOwnPlayersAlwaysBlock) {
  EXPECT_EQ(findings(spawners(R"({"radius": 5, "proximity": {"load": 40}, "avoid_players": 61},
                                 {"radius": 5, "proximity": {"load": 40}, "avoid_players": 59})")),
            "populations[0].avoid_players never_spawns");
}

TEST(Warnings, NameAZoneThatOnlyLooksLikeAnother) {
  for (const std::string zone :
       {"FOR\u00CAT_NORD", " for\u00EAt nord ", "for\u00EAt-nord.", "fore\u0302t_nord",
        "for\u00EAt\u00A0nord", "\uFF46or\u00EAt_nord"}) {
    const auto second = R"({"zone": ")" + zone + "\"}";
    EXPECT_EQ(findings(R"("zones": [{"name": "forêt_nord"}], )" + spawners(second)),
              "populations[0].zone name_near_miss")
        << zone;
    EXPECT_EQ(findings(spawners(R"({"zone": "forêt_nord"}, )" + second)),
              "populations[1].zone name_near_miss")
        << zone;
  }
  EXPECT_EQ(
      findings(R"("zones": [{"name": "a"}, {"name": "A"}], )" +
               spawners(R"({"zone": "a"}, {"zone": "A"}, {"zone": "c_1_11"}, {"zone": "c_11_1"})")),
      "");
  EXPECT_EQ(
      findings(
          R"("zones": [{"name": "den"}], "bosses": [{"name": "b", "lairs": [{"zone": "Den"}]}])"),
      "bosses[0].lairs[0].zone name_near_miss");
}

TEST(Warnings, NameAFlagThatOnlyLooksLikeAnother) {
  EXPECT_EQ(
      findings(spawners(R"({"when": {"unless": ["KingSlain"]}}, {"cleared_flag": "king_slain"})")),
      "populations[0].when.unless[0] name_near_miss");
}

TEST(Warnings, NameAGarrisonThatCannotFit) {
  for (const auto* cramped :
       {R"("amount": 200, "radius": 50)",
        R"("amount": 50, "group_size": {"max": 50}, "spacing": {"group_radius": 20})",
        R"("amount": 50, "radius": 100, "spacing": {"groups": 500})",
        R"("amount": 5, "radius": 30, "extras": [{"kind": "truck", "count": 100}])",
        R"("amount": 1000000, "radius": 6000)"}) {
    EXPECT_EQ(findings(garrison(cramped)), "garrisons[0] garrison_too_large") << cramped;
  }
  for (const auto* roomy : {R"("amount": 0)", R"("amount": 200, "radius": 500)",
                            R"("amount": {"nominal": 20, "max": 100000})"}) {
    EXPECT_EQ(findings(garrison(roomy)), "") << roomy;
  }
  EXPECT_TRUE(contains(warnings_of(garrison(R"("amount": 9, "radius": 1)")).at(0).cause,
                       "about 1 of its 9 units"));
}

TEST(Warnings, StopAtAThousand) {
  const auto found =
      find_warnings({.populations = std::vector(1500, SpawnerDefinition{.chance = 0})});
  ASSERT_EQ(found.size(), 1001);
  EXPECT_EQ(found.back().code, WarningCode::too_many_warnings);
}

}  // namespace
}  // namespace populace
