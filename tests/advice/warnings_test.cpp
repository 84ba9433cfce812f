#include "src/config/world_file.hpp"
#include "tests/advice/findings.hpp"

namespace populace {
namespace {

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

TEST(Warnings, NameASpawnersFieldsThatDoNothing) {
  const std::string dressed = R"("kinds": [{"kind": "a", "appearance": {"hat": 1}})";
  for (const auto& [field, idle, working] : std::vector<FieldCase>{
           {"x", R"("x": 1, "z": 1, "points": [{}])", R"("x": 1, "z": 1)"},
           {"y", R"("y": 1, "points": [{"y": 0}])", R"("y": 1, "points": [{"y": 0}, {}])"},
           {"facing", R"("facing": 9, "points": [{"facing": 1}])", R"("facing": 9)"},
           {"kind", R"("kind": "a", "points": [{"kind": "b"}])", R"("points": [{"kind": "b"}])"},
           {"kinds", R"("kinds": [{"kind": "a"}], "points": [{"kind": "a"}])",
            dressed + R"(], "points": [{"kind": "a"}])"},
           {"kinds[0].weight", R"("kinds": [{"kind": "a", "weight": 0.2}])",
            R"("kinds": [{"kind": "a", "weight": 0.2}, {"kind": "b"}])"},
           {"appearance", dressed + R"(], "appearance": {"coat": 1})",
            dressed + R"(, {"kind": "b"}], "appearance": {"coat": 1})"},
           {"appearance", dressed + R"(], "appearance": 7)",
            dressed + R"(], "appearance": {"hat": 1})"},
           {"respawn_jitter_seconds", R"("respawn_jitter_seconds": 5, "respawn": {"days": 1})",
            R"("respawn_jitter_seconds": 5)"},
           {"respawn_jitter_seconds", R"("respawn_jitter_seconds": 5, "respawn": "never")",
            R"("respawn": "never")"},
           {"chance_step", R"("chance_step": 0.1)", R"("chance_step": 0.1, "chance": 0.5)"},
           {"forget_after_seconds", R"("forget_after_seconds": 0)",
            R"("forget_after_seconds": 0, "when": {"player_flags": ["a"]})"},
           {"when.times", R"("when": {"times": ["06:00-18:00", "18:00-06:00"]})",
            R"("when": {"times": ["06:00-18:00", "18:00-06:00"], "days": ["mon"]})"},
           {"when.days", R"("when": {"days": ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]})",
            R"("when": {"days": ["mon", "tue", "wed", "thu", "fri", "sat"]})"},
           {"proximity", R"("proximity": "zone", "when": {"player_flags": ["a"]})",
            R"("proximity": {"load": 9}, "when": {"player_flags": ["a"]})"}}) {
    EXPECT_EQ(ignored(spawners("{" + idle + "}")), "populations[0]." + field);
    EXPECT_EQ(ignored(spawners("{" + working + "}")), "") << working;
  }
}

TEST(Warnings, NameAGarrisonsFieldsThatDoNothing) {
  for (const auto& [field, idle, working] : std::vector<FieldCase>{
           {"group_size.min", R"("amount": 6, "group_size": {"min": 4})",
            R"("amount": 8, "group_size": {"min": 4})"},
           {"group_size.min", R"("amount": {"nominal": 8, "max": 14}, "group_size": {"min": 4})",
            R"("amount": {"nominal": 8, "max": 12}, "group_size": {"min": 4})"},
           {"amount.nudge", R"("amount": {"nominal": 8, "max": 12, "nudge": 0})",
            R"("amount": {"nominal": 8, "max": 12, "nudge": 1})"},
           {"radius.nudge", R"("amount": 1, "radius": {"nominal": 800, "nudge": 1})",
            R"("amount": 1, "radius": {"nominal": 800})"},
           {"spacing.relax", R"("amount": 1, "spacing": {"groups": 0, "units": 0, "relax": 1})",
            R"("amount": 1, "spacing": {"groups": 0, "relax": 1})"},
           {"when.times", R"("amount": 1, "when": {"times": ["00:00-24:00"]})",
            R"("amount": 1, "when": {"times": ["00:00-23:00"]})"}}) {
    EXPECT_EQ(ignored(garrison(idle)), "garrisons[0]." + field);
    EXPECT_EQ(ignored(garrison(working)), "") << working;
  }
}

TEST(Warnings, NameOtherFieldsThatDoNothing) {
  const std::string houses = R"("terrain": {"buildings": "houses.csv"}, )";
  const std::string zone = R"("zones": [{"name": "a", "side": "red"}])";
  const std::string area = R"("zones": [{"name": "a", "polygon": [[1, 1], [9, 1], [1, 9]])";
  const auto wary = garrison(R"("amount": 1, "spacing": {"buildings": 5})");
  const std::string dealt =
      R"("garrisons": [{"name": "g", "kinds": [{"kind": "a", "min": 2, "weight": 5}], "amount": )";
  for (const auto& [field, idle, working] : std::vector<FieldCase>{
           {"flush_seconds", R"("flush_seconds": 5)",
            R"("flush_seconds": 5, "clock": {"runs_while_down": false})"},
           {"terrain.towns", R"("terrain": {"towns": {"distance": 5}})",
            R"("terrain": {"towns": {"distance": 5}, "buildings": "houses.csv"})"},
           {"zones[0].side", zone, houses + zone},
           {"zones[0].polygon", houses + area + R"(, "terrain": {}}])", houses + area + "}]"},
           {"garrisons[0].spacing.buildings", wary, houses + wary},
           {"garrisons[0].kinds", dealt + "2}]", dealt + "3}]"}}) {
    EXPECT_EQ(ignored(idle), field);
    EXPECT_EQ(ignored(working), "") << working;
  }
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
  EXPECT_EQ(with(R"("kinds": [{"kind": "a", "max": 1}], "points": [{"kind": "b"}, {}])"), "");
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

TEST(Warnings, NameAFlagThatIsOneTypoFromOneThatIsSet) {
  const auto with = [](const std::string& set, const std::string& awaited) {
    return findings(spawners(R"({"when": {"flags": [")" + awaited + R"("]}}, {"cleared_flag": ")" +
                             set + "\"}"));
  };
  for (const auto& [set, awaited] : {std::pair{"lich_dead", "lich_daed"},
                                     {"lich_dead", "ich_dead"},
                                     {"lich_dead", "lich_deadd"},
                                     {"lich_dead", "lich_d3ad"},
                                     {"lich_dead", "lichd_ead"},
                                     {"wave_1_done", "wave_1_dnoe"},
                                     {"forêt_prise", "foret_prise"},
                                     {"король_убит", "короьл_убит"}}) {
    EXPECT_EQ(with(set, awaited), "populations[0].when.flags[0] name_near_miss") << awaited;
  }
  for (const auto& [set, awaited] : {std::pair{"lich_dead", "lich_dead"},
                                     {"lich_dead", "lihc_daed"},
                                     {"wave_1", "wave_2"},
                                     {"wave", "wave2"},
                                     {"boss_a_dead", "boss_b_dead"},
                                     {"gateA", "gateB"},
                                     {"tower_ne", "tower_nw"},
                                     {"act_ii", "act_iii"},
                                     {"東の門の鍵", "西の門の鍵"},
                                     {"won", "wan"}}) {
    EXPECT_EQ(with(set, awaited), "") << awaited;
  }
  EXPECT_EQ(findings(spawners(R"({"cleared_flag": "bear_dead"}, {"cleared_flag": "boar_dead"},
                                 {"when": {"flags": ["bear_dead"], "unless": ["boar_dead"]}})")),
            "");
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
