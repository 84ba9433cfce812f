#include "src/simulate/scenario.hpp"

#include <gtest/gtest.h>

#include "tests/support/contains.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

Expected<Scenario> scenario_from(std::string_view text) {
  ScratchFolder folder;
  return load_scenario(folder.write("play.json", text), {});
}

TEST(Scenario, IsSortedByTimeAndOtherwiseKeepsItsOrder) {
  const auto scenario = scenario_from(
                            "\xEF\xBB\xBF"
                            R"([ // a comment
    {"at": "1m", "do": "get_clock"},
    {"At": 60, "Do": "kill", "Spawner": "wolves", "count": 2},
    {"at": 0.5, "do": "change", "spawner": 1, "x": 3}])")
                            .value();
  ASSERT_EQ(scenario.size(), 3);
  EXPECT_EQ(scenario[0].at, Time{Duration{500}});
  EXPECT_EQ(scenario[0].index, 2);
  EXPECT_EQ(scenario[0].tag(), "change");
  EXPECT_EQ(scenario[1].tag(), "get_clock");
  EXPECT_EQ(std::get<Kill>(std::get<WorldCommand>(scenario[2].command)).count, 2);
}

TEST(Scenario, ReportsAllItsFaultsTogether) {
  const auto scenario = scenario_from(R"([
    {"at": 1, "do": "kil", "spawner": "s"},
    {"do": "get_clock"},
    {"at": "soon", "do": "kill", "spawner": "s", "count": -1},
    {"at": -1, "do": "change", "spawner": "s", "x": 1e300},
    {"at": true, "do": "add_spawner", "definition": {"when": {"times": ["dusk"]}}},
    {"at": 1, "do": "kill"},
    {"at": 1, "do": "remove_entity", "entity": 1, "seconds_ago": 5},
    7])");
  ASSERT_FALSE(scenario);
  for (const auto* part : {"play.json: [0].do", "did you mean \"kill\"", "[1].at", "[2].at",
                           "[2].count", "[3].at", "[3].x", "[4].at", "[4].definition.when.times[0]",
                           "[5].spawner", "[6].seconds_ago", "[7]: "}) {
    EXPECT_TRUE(contains(scenario.error().message, part));
  }
}

TEST(Scenario, MustBeAList) {
  const auto scenario = scenario_from(R"({"at": 1, "do": "get_clock"})");
  ASSERT_FALSE(scenario);
  EXPECT_TRUE(contains(scenario.error().message, "a list of commands"));
}

}  // namespace
}  // namespace populace
