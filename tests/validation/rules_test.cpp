#include <fmt/core.h>
#include <gtest/gtest.h>

#include "tests/validation/verdict.hpp"

namespace populace {
namespace {

TEST(ValidateRules, ValuesAtTheLimitsAndFieldsThatMerelyDoNothingPass) {
  for (const char* fields : {
           R"("retry_seconds": 0, "pacing_seconds": 315576000, "min_cycle_seconds": 315576000)",
           R"("count": 3, "refill_below": 3, "pack_radius": 0, "spacing": 1e9, "history": 1000)",
           R"("linger_near": 5, "chance_step": 1, "on_close": "keep", "tags": ["a", "a"])",
           R"("respawn": "never", "scale_by_players": {"above": 1, "min_seconds": 0})",
           R"("respawn": "next_window", "when": {"any_flags": ["f"]})",
           R"("cleared_flag": "f", "down_flag": "f", "reset_on": "f")",
           R"("kinds": [{"kind": "a", "weight": 0, "min": 2, "max": 2}])",
           R"("points": [{"weight": 0}, {"kind": "a", "kinds": [{"kind": "b"}]}])",
           R"("respawn": "never", "points": [{"respawn_seconds": 5}])",
           R"("pack_radius": 5, "polygon": [[0,0],[1,0],[0,1]])",
           R"("proximity": {"load": 5, "height": 0})",
           R"("around_players": {"max_distance": 1e9, "per_player": 1000000}, "radius": 5,
              "when": {"player_flags": ["f"]}, "lifetime_seconds": 1, "spacing": 1, "reset_on": "f")",
       }) {
    EXPECT_EQ(definition_verdict("add_spawner", fields), "");
  }
}

TEST(ValidateRules, EachFaultOfFlagsWaitsAndLifetimesIsNamedOnce) {
  expect_refused(
      "add_spawner", "",
      {{R"("tags": ["a", ""])", "tags[1]: must not be empty"},
       {R"("when": {"any_flags": [""]})", "when.any_flags[0]: must not be empty"},
       {R"("retry_seconds": -1)", "retry_seconds: must be at least 0"},
       {R"("refill_below": 0)", "refill_below: must be at least 1"},
       {R"("refill_below": 4, "count": 3)", "refill_below: must be at most count (3), but is 4"},
       {R"("pacing_seconds": -1)", "pacing_seconds: must be at least 0"},
       {R"("min_cycle_seconds": 1e9)", "min_cycle_seconds: must be at most 315576000 (10 years)"},
       {R"("scale_by_players": {"above": 0})", "scale_by_players.above: must be at least 1"},
       {R"("scale_by_players": {"above": 1, "min_seconds": -1})",
        "scale_by_players.min_seconds: must be at least 0"},
       {R"("chance_step": 1.5)", "chance_step: must be at most 1"},
       {R"("lifetime_seconds": 0)", "lifetime_seconds: must be above 0"},
       {R"("lifetime_seconds": 1e9)", "lifetime_seconds: must be at most 315576000"},
       {R"("linger_near": -1)", "linger_near: must be at least 0"},
       {R"("proximity": {"load": 5, "height": -1})", "proximity.height: must be at least 0"},
       {R"("history": 1001)", "history: must be at most 1000"}});
}

TEST(ValidateRules, EachFaultOfKindsAndPointsIsNamedOnce) {
  expect_refused(
      "add_spawner", "",
      {{R"("kinds": [{"kind": "a", "min": -1}])", "kinds[0].min: must be at least 0"},
       {R"("kinds": [{"kind": "a", "min": 2, "max": 1}])", "kinds[0].min: must be at most max (1)"},
       {R"("kinds": [{"kind": "a", "cooldown_seconds": -1}])", "kinds[0].cooldown_seconds: must"},
       {R"("points": [{"weight": -1}])", "points[0].weight: must be at least 0"},
       {R"("points": [{"weight": 0}, {"weight": 0}])", "points: needs a point with a weight"},
       {R"("points": [{"respawn_seconds": -1}])", "points[0].respawn_seconds: must be at least 0"},
       {R"("points": [{"kinds": [{"kind": ""}]}])", "points[0].kinds[0].kind: must not be empty"},
       {R"("points": [{"kinds": [{"kind": "a", "weight": 0}]}])", "points[0].kinds: needs a kind"},
       {R"("points": [{"kinds": [{"kind": "a"}, {"kind": "a"}]}])",
        R"(points[0].kinds[1].kind: "a" is listed twice)"},
       {R"("spacing": -1)", "spacing: must be at least 0"},
       {R"("pack_radius": 2e9)", "pack_radius: must be at most"},
       {R"("pack_radius": 5, "points": [{}])",
        "pack_radius: cannot be given together with points"}});
}

TEST(ValidateRules, TheDistancesAroundPlayersMustRise) {
  expect_refused(
      "add_spawner", R"("around_players": )",
      {{R"({"per_player": 0, "max_distance": 9})", "around_players.per_player: must be"},
       {R"({"per_player": 1, "max_distance": 0})", "around_players.max_distance: must be above 0"},
       {R"({"per_player": 1, "max_distance": 9, "min_distance": -1})",
        "around_players.min_distance: must be at least 0"},
       {R"({"per_player": 1, "max_distance": 9, "min_distance": 10})",
        "around_players.max_distance: must be above min_distance (10), but is 9"},
       {R"({"per_player": 1, "max_distance": 9, "drop_distance": 9})",
        "around_players.drop_distance: must be above max_distance (9), but is 9"}});
}

TEST(ValidateRules, WhatAroundPlayersRulesOutIsNamedWithIt) {
  for (const auto& [field, value] : {std::pair{"points", "[{}]"},
                                     {"proximity", R"("zone")"},
                                     {"refill_below", "1"},
                                     {"pack_radius", "0"},
                                     {"cleared_flag", R"("f")"},
                                     {"down_flag", R"("f")"}}) {
    EXPECT_EQ(
        definition_verdict(
            "add_spawner",
            fmt::format(R"("around_players": {{"per_player": 1, "max_distance": 9}}, "{}": {})",
                        field, value)),
        fmt::format("definition.around_players: cannot be given together with {}", field));
  }
}

TEST(ValidateRules, SetsAndBossesAreHeldToThoseThatTheyTake) {
  expect_refused("start_spawn_set", "",
                 {{R"("tags": [""])", "tags[0]: must not be empty"},
                  {R"("lifetime_seconds": 0)", "lifetime_seconds: must be above 0"},
                  {R"("linger_near": -1)", "linger_near: must be at least 0"},
                  {R"("kinds": [{"kind": "a", "min": -1}])", "kinds[0].min: must be at least 0"},
                  {R"("kinds": [{"kind": "a", "min": 2, "max": 2}])", "kinds[0].max: is for"},
                  {R"("points": [{"weight": 0}])", "points: needs a point with a weight"}});
  expect_refused("add_boss", R"("name": "b", )",
                 {{R"("lairs": [{}], "tags": [""])", "tags[0]: must not be empty"},
                  {R"("lairs": [{"y": 2e9}])", "lairs[0].y: must be at most"},
                  {R"("lairs": [{"facing": 2e9}])", "lairs[0].facing: must be at most"}});
}

TEST(ValidateEncounter, EachFaultIsNamedOnce) {
  expect_refused(
      "add_encounter", R"("waves": [{}], "name": )",
      {{R"("")", "name: is required"},
       {R"("job-1")", R"(name: "job-1" is reserved)"},
       {R"("e", "tags": [""])", "tags[0]: must not be empty"},
       {R"("e", "when": {"times": ["dusk"]})", "when.times[0]: "},
       {R"("e", "when": {"player_flags": ["f"]})", "when.player_flags: is for spawners"}});
  expect_refused("add_encounter", R"("name": "e", "waves": )",
                 {{"[]", "waves: must list at least one wave"},
                  {R"([{}, {"delay_seconds": -1}])", "waves[1].delay_seconds: must be at least 0"},
                  {R"([{"total": -1}])", "waves[0].total: must be at least 0"},
                  {R"([{"kind": "a", "kinds": [{"kind": "b"}]}])", "waves[0].kinds: cannot"},
                  {R"([{"kinds": [{"kind": "a", "max": 1}]}])", "waves[0].kinds[0].max: is for"}});
}

TEST(ValidateEncounter, AWaveTakesNoNamePlaceOrLifetimeOfItsOwn) {
  for (const std::string field : {"name", "zone", "instance", "lifetime_seconds", "linger_near"}) {
    EXPECT_TRUE(only_problem(
        definition_verdict("add_encounter", R"("name": "e", "waves": [{")" + field + R"(": 1}])"),
        "unreadable: definition.waves[0]." + field + ": is not a known field"));
  }
}

}  // namespace
}  // namespace populace
