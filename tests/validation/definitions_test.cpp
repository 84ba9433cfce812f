#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <cmath>
#include <gtest/gtest.h>
#include <limits>
#include <nlohmann/json.hpp>
#include <numbers>

#include "tests/validation/verdict.hpp"

namespace populace {
namespace {

std::string spawner_verdict(const SpawnerDefinition& definition) {
  return to_error(validate(Command{AddSpawner{.definition = definition}})).message;
}

TEST(ValidateSpawner, ValuesAtTheLimitsPass) {
  for (const char* fields : {
           "",
           R"("count": 0, "chance": 0, "x": -1e9, "z": 1e9, "radius": 1e9)",
           R"("count": 1000000, "respawn_seconds": 315576000, "name": "jobs-1")",
           R"("kinds": [{"kind": "a", "weight": 0}, {"kind": "b", "max": 0}])",
           R"("respawn": "next_window", "respawn_jitter_seconds": 3, "when": {"flags": ["f"]})",
           R"("when": {"times": ["Night", "22:00-24:00"], "days": ["FRI", "sunday"]})",
           R"("proximity": {"load": 5, "unload": 5})",
       }) {
    EXPECT_EQ(definition_verdict("add_spawner", fields), "");
  }
}

TEST(ValidateSpawner, EachFaultIsNamedOnce) {
  expect_refused(
      "add_spawner", "",
      {{R"("count": -1)", "count: must be at least 0, but is -1"},
       {R"("count": 1000001)", "count: must be at most 1000000, but is 1000001"},
       {R"("count": 1e30)", "count: must be at most 1000000, but is far beyond that"},
       {R"("x": 1e300)", "x: must be at most 1000000000, but is 1e+300"},
       {R"("radius": -1)", "radius: must be at least 0"},
       {R"("name": "job-1")", R"(name: "job-1" is reserved)"},
       {R"("instance": 2, "instance_template": true)", "instance_template: cannot"},
       {R"("points": [{}, {"facing": 2e9}])", "points[1].facing: must be at most"},
       {R"("points": [{}], "polygon": [[0,0],[1,0],[0,1]])", "polygon: cannot"},
       {R"("kind": "a", "kinds": [{"kind": "b"}])", "kinds: cannot"},
       {R"("kinds": [{"kind": "a"}, {"kind": "a"}])", R"(kinds[1].kind: "a" is listed twice)"},
       {R"("kinds": [{"kind": "a", "weight": 0}])", "kinds: needs a kind with a weight"},
       {R"("kinds": [{"kind": "a", "weight": -1}])", "kinds[0].weight: must be at least 0"},
       {R"("kinds": [{"kind": "a", "max": -1}])", "kinds[0].max: must be at least 0"},
       {R"("respawn_seconds": 1e18)", "respawn_seconds: must be at most 315576000 (10 years)"},
       {R"("chance": 1.5)", "chance: must be at most 1"}});
}

TEST(ValidateSpawner, EachFaultOfTheLivingWorldIsNamedOnce) {
  expect_refused(
      "add_spawner", "",
      {{R"("respawn": "never", "respawn_seconds": 5)", "respawn: cannot"},
       {R"("respawn": {})", "respawn: must give exactly one"},
       {R"("respawn": {"days": 1, "game_hours": 1})", "respawn: must give exactly one"},
       {R"("respawn": {"days": 0})", "respawn.days: must be at least 1"},
       {R"("respawn": {"game_hours": 0})", "respawn.game_hours: must be above 0"},
       {R"("respawn": "next_window")", R"(respawn: "next_window" needs a when)"},
       {R"("when": {"times": ["nigth"]})",
        R"(when.times[0]: "nigth" is not a phase of the clock; did you mean "night"?)"},
       {R"("when": {"times": ["dusk"]})",
        R"(when.times[0]: "dusk" is not a phase of the clock; it has afternoon, evening)"},
       {R"("when": {"times": ["22:00-25:00"]})", "when.times[0]: must be a phase or"},
       {R"("when": {"days": ["mon", "fryday"]})",
        R"(when.days[1]: "fryday" is not a weekday of the clock; did you mean "friday"?)"},
       {R"("when": {"unless": [""]})", "when.unless[0]: must not be empty"},
       {R"("proximity": {"load": 5, "unload": 4})",
        "proximity.unload: must be at least load (5)"}});
}

TEST(ValidateSpawner, NoNumberMayBeNanOrInfinite) {
  using Limits = std::numeric_limits<double>;
  int numbers = 0;
  boost::mp11::mp_for_each<
      boost::describe::describe_members<SpawnerDefinition, boost::describe::mod_public>>(
      [&](auto field) {
        SpawnerDefinition definition;
        auto& value = definition.*field.pointer;
        if constexpr (std::is_same_v<decltype(value), double&> ||
                      std::is_same_v<decltype(value), std::optional<double>&>) {
          ++numbers;
          for (const double bad : {Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity()}) {
            value = bad;
            EXPECT_TRUE(only_problem(spawner_verdict(definition),
                                     std::string{"definition."} + field.name + ": must be"));
          }
        }
      });
  EXPECT_GE(numbers, 10);
}

TEST(ValidateSpawner, APayloadMayFillItsLimitExactly) {
  const auto of_size = [](std::size_t bytes) {
    return spawner_verdict({.appearance = nlohmann::json(std::string(bytes - 2, 'a'))});
  };
  EXPECT_EQ(of_size(65'536), "");
  EXPECT_TRUE(only_problem(of_size(65'537), "definition.appearance: is larger than the limit"));
}

TEST(ValidateSpawner, APayloadFromCodeIsHeldToJsonsLimits) {
  const auto nested = [](int levels) {
    auto outer = nlohmann::json::array();
    auto* inner = &outer;
    for (int level = 1; level < levels; ++level) {
      inner = &inner->emplace_back(nlohmann::json::array());
    }
    return spawner_verdict({.appearance = std::move(outer)});
  };
  EXPECT_EQ(nested(64), "");
  EXPECT_TRUE(only_problem(nested(65), "definition.appearance: is nested deeper"));
  EXPECT_TRUE(only_problem(nested(100'000), "definition.appearance: is nested deeper"));
  EXPECT_TRUE(only_problem(spawner_verdict({.appearance = nlohmann::json{{"hp", std::nan("")}}}),
                           "definition.appearance: holds something that JSON cannot"));
}

TEST(ValidatePolygon, ConcaveClosedAndDistantPolygonsPass) {
  for (const std::string corners : {
           "[[0,0],[20,0],[20,10],[10,10],[10,20],[0,20]]",
           "[[0,0],[0,5],[0,9],[0,9],[9,9],[9,0],[0,0]]",
           "[[999999998,0],[999999999,0],[999999999,1]]",
       }) {
    EXPECT_EQ(definition_verdict("add_spawner", R"("polygon": )" + corners), "");
  }
}

TEST(ValidatePolygon, ItNeedsAnAreaAndMustNotMeetItself) {
  expect_refused("add_spawner", R"("polygon": )",
                 {{"[[0,0],[1,1]]", "polygon: must have 3 to"},
                  {"[[0,0],[1,1],[2,2],[5,5]]", "polygon: has no area"},
                  {"[[0.1,0.3],[0.2,0.6],[0.7,2.1]]", "polygon: has no area"},
                  {"[[3,3],[3,3],[3,3]]", "polygon: has no area"},
                  {"[[0,0],[1,0],[0,2e9]]", "polygon[2][1]: must be at most"},
                  {"[[0,0],[4,4],[4,0],[0,4]]",
                   "polygon: crosses or touches itself, on the edges from corners 0 and 2"},
                  {"[[0,0],[4,0],[4,4],[2,0],[0,4]]", "polygon: crosses or touches"},
                  {"[[0,0],[4,0],[0,4],[0,0],[4,0],[0,4]]", "polygon: crosses or touches"}});
}

TEST(ValidatePolygon, OneStrayCornerIsFoundInALongCoast) {
  constexpr int corners = 20'000;
  SpawnerDefinition island;
  for (int i = 0; i < corners; ++i) {
    const double angle = 2 * std::numbers::pi * i / corners;
    island.polygon.push_back({.x = 1000 * std::cos(angle), .z = 1000 * std::sin(angle)});
  }
  EXPECT_EQ(spawner_verdict(island), "");
  island.polygon[corners / 4].z = -2000;
  EXPECT_TRUE(only_problem(spawner_verdict(island), "definition.polygon: crosses"));
}

TEST(ValidatePolygon, AStarOfCountlessSpikesIsRefusedRatherThanSearched) {
  constexpr int corners = 50'000;
  SpawnerDefinition star;
  for (int i = 0; i < corners; ++i) {
    const double angle = 2 * std::numbers::pi * i / corners;
    const double reach = i % 2 == 0 ? 1 : 1000;
    star.polygon.push_back({.x = reach * std::cos(angle), .z = reach * std::sin(angle)});
  }
  EXPECT_TRUE(only_problem(spawner_verdict(star), "definition.polygon: has too many long edges"));
}

TEST(ValidateSet, OnlyItsPacingMayBeNegativeAndItsKindsHaveNoMax) {
  EXPECT_EQ(definition_verdict("start_spawn_set", R"("total": 0, "pacing_seconds": -1)"), "");
  expect_refused("start_spawn_set", "",
                 {{R"("total": 1000001)", "total: must be at most 1000000"},
                  {R"("pacing_seconds": 1e9)", "pacing_seconds: must be at most"},
                  {R"("radius": -1)", "radius: must be at least 0"},
                  {R"("name": "job-")", "name: "},
                  {R"("kinds": [{"kind": "a", "max": 1}])", "kinds[0].max: is for spawners"}});
}

TEST(ValidateBoss, ItNeedsANameALairAndACountdown) {
  const std::string base = R"("name": "walker", "lairs": [{"anchor": "junk"}], )";
  EXPECT_EQ(definition_verdict("add_boss", base + R"("first_days": 0)"), "");
  expect_refused("add_boss", base,
                 {{R"("respawn_days": 0)", "respawn_days: must be at least 1"},
                  {R"("first_days": -1)", "first_days: must be at least 0"},
                  {R"("max_power": 0)", "max_power: must be at least 1"}});
  expect_refused(
      "add_boss", "",
      {{R"("lairs": [{}])", "name: is required"},
       {R"("name": "w")", "lairs: must list at least one"},
       {R"("name": "w", "lairs": [{"name": "a"}, {"name": "a"}])",
        "lairs[1].name: \"a\" is listed"},
       {R"("name": "w", "lairs": [{"anchor": "a", "x": 1}])", "lairs[0].anchor: cannot"}});
}

TEST(ValidateGarrison, EachFaultIsNamedOnce) {
  expect_refused(
      "add_garrison", R"("name": "g", "amount": 20, "kinds": [{"kind": "rifle"}], )",
      {{R"("radius": {"min": 9, "nominal": 5})", "radius: min, nominal and max must not fall"},
       {R"("radius": {"nominal": 5, "nudge": 2})", "radius.nudge: must be at most 1"},
       {R"("sub_zones": 0)", "sub_zones: must be at least 1"},
       {R"("sub_zones": {"nominal": 3, "max": 10001})", "sub_zones.max: must be at most 10000"},
       {R"("group_size": {"min": 6})", "group_size: min (6) must not be above max (5)"},
       {R"("group_size": {"max": 0})", "group_size.max: must be at least 1"},
       {R"("extras": [{"kind": "truck", "count": -1}])", "extras[0].count: must be at least 0"},
       {R"("spacing": {"relax": 1.1})", "spacing.relax: must be at most 1"},
       {R"("operation_limit": 10001)", "operation_limit: must be at most 10000"},
       {R"("respawn": "never", "respawn_seconds": 0)", "respawn: cannot"},
       {R"("when": {"days": ["someday"]})", "when.days[0]: "},
       {R"("proximity": {"load": -1})", "proximity.load: must be at least 0"}});
}

TEST(ValidateGarrison, ItsKindsMustFitEveryAmountThatCanBeDrawn) {
  const std::string base = R"("name": "g", "amount": {"min": 0, "nominal": 10, "max": 20}, )";
  EXPECT_EQ(
      definition_verdict("add_garrison", base + R"("kinds": [{"kind": "a", "min": 5, "max": 15}])"),
      "");
  expect_refused("add_garrison", base + R"("kinds": )",
                 {{"[]", "kinds: must list at least one"},
                  {R"([{"kind": "a", "min": 6}])",
                   "kinds: their min values add up to 6, but the amount can be 5"},
                  {R"([{"kind": "a", "max": 14}, {"kind": "b", "weight": 0}])",
                   "kinds: their max values and weights allow 14 units, but the amount can be 15"},
                  {R"([{"kind": "a", "min": 3, "max": 2}])", "kinds[0].max: must be at least 3"},
                  {R"([{"kind": "a"}, {"kind": "a"}])", "kinds[1].kind: "}});
}

}  // namespace
}  // namespace populace
