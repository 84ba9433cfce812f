#include <fmt/core.h>

#include "tests/advice/findings.hpp"

namespace populace {
namespace {

const std::string ring =
    R"("count": 9, "around_players": {"min_distance": 5, "max_distance": 20, "per_player": 3})";

TEST(RuleWarnings, NameARulesFieldThatDoesNothing) {
  const std::string crowd = R"("scale_by_players": {"above": 5})";
  const std::string on_clock = R"(, "respawn": {"days": 1})";
  const std::string rare = R"("kinds": [{"kind": "a"}, {"kind": "b", )";
  const std::string two_each =
      R"("kinds": [{"kind": "a", "min": 2}, {"kind": "b", "min": 2}], "count": )";
  const std::string floors = R"("proximity": {"load": 9, "height": 2}, "points": [{"y": 20}])";
  const std::string own_delay = R"("points": [{"respawn_seconds": 9}])";
  for (const auto& [field, idle, working] : std::vector<FieldCase>{
           {"on_close", R"("on_close": "keep", "when": {"player_flags": ["a"]})",
            R"("on_close": "keep", "when": {"any_flags": ["a"]})"},
           {"when.any_flags", R"("when": {"any_flags": ["a", "b"], "flags": ["b"]})",
            R"("when": {"any_flags": ["a", "b"], "flags": ["c"]})"},
           {"cleared_flag", R"("cleared_flag": "a", "down_flag": "a")",
            R"("cleared_flag": "a", "down_flag": "b")"},
           {"refill_below", R"("refill_below": 1)", R"("refill_below": 2, "count": 2)"},
           {"refill_below", R"("refill_below": 1, "count": 2, "respawn": "never")",
            R"("refill_below": 1, "count": 2, "respawn": "never", "lifetime_seconds": 9)"},
           {"chance_step", R"("chance": 0.5, "chance_step": 0.1, "respawn": "never")",
            R"("chance": 0.5, "chance_step": 0.1)" + on_clock},
           {"kinds", two_each + "3", two_each + "4"},
           {"pacing_seconds", R"("pacing_seconds": 30)", R"("pacing_seconds": 31)"},
           {"pacing_seconds", R"("pacing_seconds": 5, "count": 2, "respawn": "never")",
            R"("pacing_seconds": 5, "count": 2, "retry_seconds": 1)"},
           {"min_cycle_seconds", R"("min_cycle_seconds": 20)",
            R"("min_cycle_seconds": 20, )" + crowd},
           {"min_cycle_seconds", R"("min_cycle_seconds": 60, "respawn": {"game_hours": 1})",
            R"("min_cycle_seconds": 61, "respawn": {"game_hours": 1})"},
           {"scale_by_players", crowd + on_clock, crowd + on_clock + R"(, "lifetime_seconds": 9)"},
           {"scale_by_players", crowd + R"(, "respawn_seconds": 10)",
            crowd + R"(, "respawn_seconds": 10, "respawn_jitter_seconds": 1)"},
           {"respawn_jitter_seconds", R"("respawn_jitter_seconds": 5)" + on_clock,
            R"("respawn_jitter_seconds": 5, "lifetime_seconds": 9)" + on_clock},
           {"linger_near", R"("linger_near": 5)", R"("linger_near": 5, "lifetime_seconds": 9)"},
           {"spacing", R"("spacing": 1, "radius": 9)", R"("spacing": 1, "radius": 9, "count": 2)"},
           {"pack_radius", R"("pack_radius": 5)", R"("pack_radius": 5, "count": 2)"},
           {"kinds", rare + R"("min": 1}])", rare + R"("min": 1, "cooldown_seconds": 99}])"},
           {"kinds[0].min", R"("kinds": [{"kind": "a", "min": 1}])",
            rare + R"("min": 1}], "count": 2)"},
           {"kinds[1].cooldown_seconds", rare + R"("cooldown_seconds": 30}])",
            rare + R"("cooldown_seconds": 30}], "count": 2)"},
           {"kinds[1].cooldown_seconds", rare + R"("cooldown_seconds": 99, "weight": 0}])",
            rare + R"("cooldown_seconds": 99, "weight": 0, "min": 1}])"},
           {"points[0].weight", R"("points": [{"weight": 3}])", R"("points": [{"weight": 3}, {}])"},
           {"points[0].kind", R"("points": [{"kind": "a", "kinds": [{"kind": "b"}]}])",
            R"("points": [{"kinds": [{"kind": "b"}]}])"},
           {"kind", R"("kind": "a", "points": [{"kinds": [{"kind": "b"}]}, {"weight": 0}])",
            R"("kind": "a", "points": [{"kinds": [{"kind": "b"}]}, {}])"},
           {"respawn", own_delay + on_clock,
            R"("points": [{"respawn_seconds": 9}, {}])" + on_clock},
           {"respawn_seconds", own_delay + R"(, "respawn_seconds": 5, "retry_seconds": 1)",
            own_delay + R"(, "respawn_seconds": 5)"},
           {"x", ring + R"(, "x": 5)", ring + R"(, "x": 5, "radius": 99)"},
           {"avoid_players", ring + R"(, "avoid_players": 5)", ring + R"(, "avoid_players": 6)"},
           {"around_players.per_player",
            R"("around_players": {"max_distance": 9, "per_player": 2})",
            R"("around_players": {"max_distance": 9, "per_player": 1})"},
           {"proximity.height", floors, floors + R"(, "y": 19)"}}) {
    EXPECT_EQ(findings(spawners("{" + idle + "}")), "populations[0]." + field + " ignored_field");
    EXPECT_EQ(findings(spawners("{" + working + "}")), "") << working;
  }
  EXPECT_EQ(ignored(R"("bosses": [{"name": "b", "lairs": [{"name": "a", "y": 5},
                                                          {"anchor": "tomb", "y": 5}]}])"),
            "bosses[0].lairs[1].y");
}

TEST(RuleWarnings, NameALongDelayThatARefusalWouldCost) {
  for (const auto& refusable : {std::string{R"("x": -50, "avoid_players": 5)"}, ring,
                                std::string{R"("x": -50, "radius": 9, "count": 2, "spacing": 1)"},
                                std::string{R"("x": -50, "radius": 60)"}}) {
    const auto with = [&](const std::string& more) {
      return findings(by_lake(fmt::format("{{{}, {}}}", refusable, more)));
    };
    EXPECT_EQ(with(R"("respawn_seconds": 600)"), "populations[0] slow_retry") << refusable;
    EXPECT_EQ(with(R"("respawn_seconds": 599)"), "");
    EXPECT_EQ(with(R"("respawn_seconds": 600, "retry_seconds": 5)"), "");
    EXPECT_EQ(with(R"("respawn": {"days": 9})"), "");
  }
  const std::string slow = R"("default_respawn_seconds": 600, )";
  EXPECT_EQ(findings(slow + by_lake(R"({"x": -50, "radius": 40})")), "");
  EXPECT_EQ(findings(slow + by_lake(R"({"x": -50, "radius": 40, "count": 2, "pack_radius": 40})")),
            "populations[0] slow_retry");
  EXPECT_EQ(
      findings(slow + R"("placement_attempts": 9, )" + by_lake(R"({"x": -50, "radius": 60})")), "");
}

TEST(RuleWarnings, JudgeOnlyTheGroundThatIsUsed) {
  EXPECT_EQ(findings(by_lake("{" + ring + "}, {" + ring + R"(, "x": 20, "radius": 40},
      {"points": [{"x": -5}, {"x": 5, "weight": 0}]},
      {"points": [{"x": -5}, {"x": 5, "weight": 0}, {"x": 9, "weight": 0}], "radius": 1})")),
            "");
  EXPECT_EQ(findings(by_lake("{" + ring + R"(, "x": 50, "radius": 40},
      {"points": [{"x": -5, "weight": 0}, {"x": 5}]})")),
            "populations[0] area_blocked, populations[1] area_blocked");
}

TEST(RuleWarnings, NameDistancesThatRefuseEverything) {
  EXPECT_EQ(findings(spawners("{" + ring + R"(, "avoid_players": 20},
      {"count": 2, "radius": 5, "spacing": 11}, {"count": 2, "radius": 5, "spacing": 9},
      {"count": 2, "radius": 99, "pack_radius": 3, "spacing": 4})")),
            "populations[0].avoid_players never_spawns, populations[1].spacing never_spawns, "
            "populations[3].spacing never_spawns");
}

TEST(RuleWarnings, CountALeaderOfWeightZeroAmongTheKinds) {
  const std::string pack =
      R"({"kinds": [{"kind": "a", "max": 2}, {"kind": "b", "weight": 0, "min": 1}], "count": )";
  EXPECT_EQ(findings(spawners(pack + "3}, " + pack + "4}")), "populations[1].kinds kinds_too_few");
}

TEST(RuleWarnings, NameACapThatHoldsNothingBack) {
  EXPECT_EQ(ignored(R"("caps": {"binds": 3, "no one's": 1, "roomy": 3}, )" + spawners(R"(
      {"cap": "binds", "count": 2}, {"cap": "binds", "count": 2},
      {"cap": "roomy", "count": 3}, {"cap": "roomy", "count": 3, "zone": "far"},
      {"cap": "roomy", "count": 3, "zone": "far", "instance_template": true})")),
            R"(caps["no one's"] caps.roomy)");
}

TEST(RuleWarnings, SayOnceWhatConcernsAPresetAndOnlyIfNoSpawnerHasAUseForIt) {
  const std::string presets = R"("presets": {"base": {"linger_near": 5}, "spare": {},
                                             "chest": {"preset": "base", "chance": 0}}, )";
  const std::string two = R"({"preset": "chest"}, {"preset": "chest"})";
  EXPECT_EQ(findings(presets + spawners(two)),
            "presets.base.linger_near ignored_field, presets.chest.chance never_spawns, "
            "presets.spare ignored_field");
  EXPECT_EQ(findings(presets + spawners(two + R"(, {"preset": "base", "lifetime_seconds": 9})")),
            "presets.chest.chance never_spawns, presets.spare ignored_field");
}

std::string raid(const std::string& fields, const std::string& wave = "") {
  return R"("encounters": [{"name": "raid", )" + fields + R"("waves": [{}, {)" + wave + "}]}]";
}

TEST(RuleWarnings, NameAWavesFieldThatDoesNothing) {
  const std::string resting = R"("total": 5, "kinds": [{"kind": "a", "cooldown_seconds": 9}])";
  for (const auto& [field, idle, working] : std::vector<FieldCase>{
           {"radius", R"("radius": 5)", R"("radius": 5, "points": [{}])"},
           {"x", R"("x": 5, "points": [{}])", R"("x": 5)"},
           {"pacing_seconds", R"("pacing_seconds": 5)", R"("pacing_seconds": 5, "total": 2)"},
           {"points[0].respawn_seconds", R"("points": [{"respawn_seconds": 5}])",
            R"("points": [{}])"},
           {"kinds[0].cooldown_seconds", resting, resting + R"(, "pacing_seconds": 5)"}}) {
    EXPECT_EQ(ignored(raid("", idle)), "encounters[0].waves[1]." + field);
    EXPECT_EQ(ignored(raid("", working)), "") << working;
  }
}

TEST(RuleWarnings, JudgeAnEncountersConditionsAndGround) {
  EXPECT_EQ(findings(raid(R"("when": {"any_flags": ["a"], "unless": ["a"]}, )")),
            "encounters[0].when flag_conflict");
  EXPECT_EQ(findings(R"("clock": {"speed": 0}, )" + raid(R"("when": {"times": ["night"]}, )")),
            "encounters[0].when never_opens");
  EXPECT_EQ(ignored(raid(R"("when": {"times": ["00:00-24:00"]}, )")), "encounters[0].when.times");
  EXPECT_EQ(findings(lake + raid("", R"("points": [{"x": 5}])")),
            "encounters[0].waves[1] area_blocked");
  EXPECT_EQ(findings(lake + raid("", R"("x": 5)")), "");
}

TEST(RuleWarnings, CountEveryWayToSetAndToReadAFlag) {
  for (const auto& setter :
       {std::string{R"("schedules": [{"flag": "lich_dead", "days": ["sat"]}])"},
        raid(R"("cleared_flag": "lich_dead", )")}) {
    EXPECT_EQ(findings(setter + ", " + spawners(R"({"when": {"any_flags": ["lich_daed"]}},
                                                   {"reset_on": "LichDead"}, {"reset_on": "lich_dead"})")),
              "populations[0].when.any_flags[0] name_near_miss, "
              "populations[1].reset_on name_near_miss");
  }
  EXPECT_EQ(findings(spawners(R"({"down_flag": "lord_down", "tags": ["rare"]},
                                 {"when": {"unless": ["lord_dwon"]}, "tags": ["Rare"]})")),
            "populations[1].when.unless[0] name_near_miss, populations[1].tags[0] name_near_miss");
}

TEST(RuleWarnings, FollowCirclesThroughEveryWayToSetAFlag) {
  const auto circle = [](const std::string& any) {
    return raid(R"("when": {"flags": ["a"]}, "cleared_flag": "b", )") + ", " +
           spawners(R"({"down_flag": "a", "when": {"any_flags": [)" + any + "]}}");
  };
  EXPECT_EQ(findings(circle(R"("a", "b")")),
            "populations[0].when.any_flags[0] flag_deadlock, "
            "encounters[0].when.flags[0] flag_deadlock");
  EXPECT_EQ(findings(circle(R"("b", "quest")")), "");
  EXPECT_EQ(findings(R"("schedules": [{"flag": "b", "days": ["sat"]}], )" + circle(R"("a", "b")")),
            "");
  EXPECT_EQ(findings(spawners(R"({"down_flag": "a", "when": {"unless": ["a"]}},
                                 {"down_flag": "b", "when": {"unless": ["b"]}, "reset_on": "c"})")),
            "populations[0].down_flag never_respawns");
}

TEST(RuleWarnings, NameAChainOfResetsThatSpansZones) {
  const auto with = [](const std::string& first, const std::string& second) {
    return findings(spawners(R"({"zone": "a", "reset_on": "week", "cleared_flag": "dead")" + first +
                             R"(}, {"when": {"flags": ["dead"]}, )" + second + "}"));
  };
  const std::string spans = "populations[1].reset_on reset_spans_zones";
  const std::string instanced = R"(, "instance_template": true)";
  EXPECT_EQ(with("", R"("zone": "b", "reset_on": "week")"), spans);
  EXPECT_EQ(with("", R"("zone": "a", "reset_on": "week")" + instanced), spans);
  EXPECT_EQ(with("", R"("zone": "a", "reset_on": "week")"), "");
  EXPECT_EQ(with("", R"("zone": "b", "reset_on": "month")"), "");
  EXPECT_EQ(with(instanced, R"("zone": "a", "reset_on": "week")" + instanced), "");
}

TEST(RuleWarnings, JudgeSchedules) {
  const std::string once = R"("first": "2027-01-01 00:00", "lasts_seconds": 60, )";
  for (
      const auto& [fields, expected] : std::vector<std::pair<std::string, std::string>>{
          {R"("dates": ["2027-01-05"], "days": ["mon"])", " never_opens"},
          {once + R"("last": "2026-01-01 00:00")", " never_opens"},
          {R"("dates": null)", " never_closes"},
          {once + R"("every_seconds": 60)", " never_closes"},
          {R"("dates": ["01-01..12-31"], "days": ["sat"])", ".dates ignored_field"},
          {R"("days": ["sat"], "times": ["00:00-24:00"])", ".times ignored_field"},
          {R"("times": ["01:00-02:00"], "days": ["mon", "tue", "wed", "thu", "fri", "sat", "sun"])",
           ".days ignored_field"},
          {once + R"("last": "2028-01-01 00:00")", ".last ignored_field"},
          {once + R"("last": "2027-01-01 01:00", "every_seconds": 3600)",
           ".every_seconds ignored_field"},
          {once + R"("last": "2027-01-01 01:01", "every_seconds": 3600)", ""},
          {R"("days": ["sat"], "times": ["06:00-06:00"])", ""},
          {R"("dates": ["1999-01-01..9999-12-31"])", ""}}) {
    EXPECT_EQ(findings(R"("schedules": [{"flag": "f", )" + fields + "}]"),
              expected.empty() ? "" : "schedules[0]" + expected);
  }
  const std::string saturdays =
      R"("time_zone": "Asia/Tokyo", "schedules": [{"flag": "f", "days": ["sat"])";
  EXPECT_EQ(ignored(R"("time_zone": "Asia/Tokyo")"), "time_zone");
  EXPECT_EQ(ignored(saturdays + R"(, "time_zone": "UTC"}])"), "time_zone");
  EXPECT_EQ(ignored(saturdays + "}]"), "");
}

}  // namespace
}  // namespace populace
