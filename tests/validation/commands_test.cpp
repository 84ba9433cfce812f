#include <cmath>
#include <gtest/gtest.h>

#include "tests/validation/verdict.hpp"

namespace populace {
namespace {

TEST(ValidateCommand, HarmlessCommandsPass) {
  for (const std::string fields : {
           R"("remove_entity", "entity": 0)",
           R"("try_get_spawner_of", "entity": 0)",
           R"("activate_instance", "instance": 0)",
           R"("set_speed", "speed": 1440)",
           R"("skip_time", "game_hours": 87600)",
           R"("set_flag", "flag": "f", "zone": "", "instance": 2)",
           R"("spawn_towns_all_zones", "min_town_radius": 5, "max_town_radius": 5)",
       }) {
    EXPECT_EQ(verdict(R"({"do": )" + fields + "}"), "");
  }
}

TEST(ValidateCommand, EachFaultIsNamedOnce) {
  const std::vector<BadFields> cases{
      {R"("deactivate_instance", "instance": 0)", "instance: must not be 0"},
      {R"("remove_entity", "entity": 1, "seconds_ago": -1)", "seconds_ago: must be at least 0"},
      {R"("update_entity", "entity": 0)", "entity: must not be 0"},
      {R"("update_entity", "entity": 1, "y": 2e9)", "y: must be at most"},
      {R"("list_spawners", "limit": 0)", "limit: must be at least 1"},
      {R"("list_entities", "limit": 10001)", "limit: must be at most 10000"},
      {R"("set_speed", "speed": 1441)", "speed: must be at most day_seconds (1440)"},
      {R"("set_speed", "speed": -1)", "speed: must be at least 0"},
      {R"("skip_time", "game_hours": 87601)", "game_hours: must be at most 87600"},
      {R"("set_time", "time": "25:00")", R"(time: must be a time from "00:00" to "23:59")"},
      {R"("set_flag", "flag": "")", "flag: must not be empty"},
      {R"("set_flag", "flag": "f", "player": "p", "zone": "z")", "player: cannot"},
      {R"("get_flags", "instance": 2)", "instance: needs a zone"},
      {R"("get_flags", "player": "")", "player: must not be empty"},
      {R"("move_player", "player": "p", "x": -2e9)", "x: must be at least -1000000000"},
      {R"("remove_player", "player": "")", "player: must not be empty"},
      {R"("set_anchor", "anchor": "a", "entity": 0)", "entity: must not be 0"},
      {R"("set_anchor", "anchor": "", "entity": 1)", "anchor: must not be empty"},
      {R"("enqueue_generation", "garrison": "g", "radius": -1)", "radius: must be at least 0"},
      {R"("spawn_towns_zone", "zone": "z", "chance": 2)", "chance: must be at most 1"},
      {R"("spawn_towns_circle", "radius": 1, "min_town_radius": 2, "max_town_radius": 1)",
       "max_town_radius: must be at least min_town_radius (2)"},
      {R"("apply_world", "bosses": [], "garrisons": [], "populations": [{"name": "a"}, {"name": "a"}])",
       "populations[1].name: "},
      {R"("apply_world", "bosses": [], "garrisons": [], "populations": [{"instance": 1}])",
       "populations[0].instance: "}};
  for (const auto& [fields, problem] : cases) {
    EXPECT_TRUE(only_problem(verdict(R"({"do": )" + fields + "}"), problem));
  }
}

TEST(ValidateCommand, ThoseOfRulesAndControlsPassAtTheirLimits) {
  for (const std::string fields : {
           R"("set_flag", "flag": "f", "player": "p", "for_seconds": 315576000)",
           R"("deactivate_instance", "instance": 1, "keep_seconds": 0.001)",
           R"("set_cap", "cap": "c", "max": 0)",
           R"("spawn_now", "zone": "")",
           R"("pause_spawners", "tag": "t", "despawn": true)",
           R"("resume_spawners", "spawner": 1)",
           R"("set_respawn_rate", "rate": 0.01)",
           R"("set_respawn_rate", "rate": 100, "tag": "t", "zone": "z", "for_seconds": 1)",
           // The cap may be one that is defined already.
           R"("apply_world", "bosses": [], "garrisons": [], "populations": [{"cap": "c"}])",
       }) {
    EXPECT_EQ(verdict(R"({"do": )" + fields + "}"), "");
  }
}

TEST(ValidateCommand, EachFaultOfRulesAndControlsIsNamedOnce) {
  const std::string apply = R"("apply_world", "bosses": [], "garrisons": [], "populations": [], )";
  const std::vector<BadFields> cases{
      {R"("set_flag", "flag": "f", "for_seconds": 0)", "for_seconds: must be above 0"},
      {R"("set_flag", "flag": "f", "for_seconds": 1e9)", "for_seconds: must be at most"},
      {R"("deactivate_instance", "instance": 1, "keep_seconds": -1)",
       "keep_seconds: must be above"},
      {R"("move_player", "player": "p", "y": 2e9)", "y: must be at most"},
      {R"("set_anchor", "anchor": "a", "entity": 1, "y": 2e9)", "y: must be at most"},
      {R"("set_anchor", "anchor": "a", "entity": 1, "facing": 2e9)", "facing: must be at most"},
      {R"("set_cap", "cap": "", "max": 1)", "cap: must not be empty"},
      {R"("set_cap", "cap": "c", "max": -1)", "max: must be at least 0"},
      {R"("spawn_now", "instance": 1)", "spawner: is required, unless tag or zone is given"},
      {R"("pause_spawners")", "spawner: is required, unless"},
      {R"("resume_spawners")", "spawner: is required, unless"},
      {R"("set_respawn_rate", "rate": 0)", "rate: must be at least 0.01"},
      {R"("set_respawn_rate", "rate": 101)", "rate: must be at most 100"},
      {R"("set_respawn_rate", "rate": 2, "for_seconds": 0)", "for_seconds: must be above 0"},
      {apply + R"("schedules": [{"flag": "f", "dates": ["02-30"]}])", "schedules[0].dates[0]: "},
      {apply + R"("time_zone": "CEST")", R"(time_zone: "CEST" is not an IANA time zone)"},
      {apply + R"("caps": {"c": -1})", "caps.c: must be at least 0"},
      {apply + R"("encounters": [{"name": "e", "waves": []}])", "encounters[0].waves: must list"}};
  for (const auto& [fields, problem] : cases) {
    EXPECT_TRUE(only_problem(verdict(R"({"do": )" + fields + "}"), problem));
  }
}

TEST(ValidateCommand, WhoRemovedAnEntityHasItsOwnLimit) {
  const auto with_length = [](std::size_t length) {
    return to_error(validate(Command{RemoveEntity{.by = std::string(length, 'x')}})).message;
  };
  EXPECT_EQ(with_length(256), "");
  EXPECT_EQ(with_length(257), "by: must have at most 256 bytes, but has 257");
}

TEST(ValidateCommand, WithoutAClockOnlyWhatNoClockCouldMendIsRefused) {
  const auto problems_at = [](const char* time) {
    return validate(Command{AddSpawner{.definition = {.when = {.times = {time}, .days = {"x"}}}}})
        .size();
  };
  EXPECT_EQ(problems_at("dusk"), 0);
  EXPECT_EQ(problems_at("25:00-26:00"), 1);
  EXPECT_EQ(validate(Command{SetSpeed{.speed = 5000}}).size(), 0);
}

TEST(ValidateCommand, EveryNameHasTheSameLimit) {
  // `@` stands for the name.
  const std::vector<BadFields> cases{
      {R"("get_flags", "zone": "@")", "zone"},
      {R"("set_flag", "flag": "@")", "flag"},
      {R"("move_player", "player": "@")", "player"},
      {R"("explain", "spawner": "@")", "spawner"},
      {R"("activate_instance", "zone": "@", "instance": 1)", "zone"},
      {R"("set_anchor", "anchor": "@", "entity": 1)", "anchor"},
      {R"("enqueue_generation", "garrison": "g", "side": "@")", "side"},
      {R"("add_spawner", "definition": {"points": [{"x": 0, "z": 0, "kind": "@"}]})",
       "definition.points[0].kind"},
      {R"("add_spawner", "definition": {"when": {"unless": ["f", "@"]}})",
       "definition.when.unless[1]"},
      {R"("set_cap", "cap": "@", "max": 1)", "cap"},
      {R"("pause_spawners", "tag": "@")", "tag"},
      {R"("add_spawner", "definition": {"tags": ["@"]})", "definition.tags[0]"},
      {R"("add_spawner", "definition": {"reset_on": "@"})", "definition.reset_on"},
      {R"("add_encounter", "definition": {"name": "e", "waves": [{"kind": "@"}]})",
       "definition.waves[0].kind"},
      {R"("add_boss", "definition": {"name": "b", "lairs": [{"name": "@"}]})",
       "definition.lairs[0].name"}};
  for (const auto& [fields, path] : cases) {
    const auto with_length = [&](std::size_t length) {
      return verdict(R"({"do": )" + std::string{fields}.replace(fields.find('@'), 1, length, 'x') +
                     "}");
    };
    EXPECT_EQ(with_length(1024), "");
    EXPECT_EQ(with_length(1025), path + ": must be at most 1024 bytes long, but is 1025");
  }
}

TEST(ValidateWorld, ItsNamesHaveThatLimitToo) {
  const std::string name(1025, 'x');
  std::vector<std::string> paths;
  for (const auto& problem :
       validate(SpawnerOptions{.clock = {.weekdays = {name}, .phases = {{name, "06:00"}}},
                               .terrain = {.towns = std::vector<TownDefinition>{{.name = name}}},
                               .zones = {{.name = name}},
                               .populations = {{.cleared_flag = name}}})) {
    paths.push_back(problem.path);
  }
  EXPECT_EQ(paths,
            (std::vector<std::string>{"clock.weekdays[0]", "clock.phases", "terrain.towns[0].name",
                                      "zones[0].name", "populations[0].cleared_flag"}));
}

TEST(ValidateNotice, TheWorldsNumbersMustBeFinite) {
  const double nan = std::nan("");
  EXPECT_EQ(validate(UpdateEntity{.entity = EntityId{1}, .x = 5}).size(), 0);
  EXPECT_EQ(validate(UpdateEntity{.entity = EntityId{1}, .x = nan}).size(), 1);
  EXPECT_EQ(validate(RemoveEntity{.seconds_ago = nan}).size(), 1);
  EXPECT_TRUE(in_range({.x = -1e9, .z = 1e9}));
  EXPECT_FALSE(in_range({.y = 2e9}));
  EXPECT_FALSE(in_range({.facing = nan}));
}

}  // namespace
}  // namespace populace
