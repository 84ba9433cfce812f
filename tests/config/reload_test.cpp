#include "src/config/reload.hpp"

#include <gtest/gtest.h>

#include "src/config/world_file.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

TEST(Reloading, NamesOnlyTheFieldsThatNeedARestart) {
  ScratchFolder folder;
  folder.write("mask.pgm", "P5\n2 1\n255\nab");
  const auto file = folder.write("world.json", R"({"terrain": {"mask": {"image": "mask.pgm"}},
                                                   "populations": [{"name": "deer"}]})");
  auto running = load_world_file(file).value();
  running.populations.clear();
  running.seed = 7;

  const auto unchanged = prepare_reload(file, running, true).value();
  EXPECT_EQ(unchanged.needs_restart, std::vector<std::string>{});
  EXPECT_EQ(unchanged.command.populations, std::vector<SpawnerDefinition>{{.name = "deer"}});
  EXPECT_TRUE(unchanged.command.dry_run);

  folder.write("mask.pgm", "P5\n2 1\n255\nba");
  running.tick_seconds = 1;
  EXPECT_EQ(prepare_reload(file, running, false).value().needs_restart,
            (std::vector<std::string>{"tick_seconds", "terrain"}));
}

TEST(Reloading, AppliesTheCalendarCapsAndEncountersAlsoWhenTheyLeaveTheFile) {
  const SpawnerOptions full{.schedules = {{.flag = "f"}},
                            .time_zone = "Asia/Tokyo",
                            .caps = {{"undead", 5}},
                            .encounters = {{.name = "raid"}}};
  for (const auto& [next, running] : {std::pair{full, SpawnerOptions{}}, {{}, full}}) {
    const auto reload = prepare_reload(next, running, false);
    EXPECT_EQ(reload.command, (ApplyWorld{.schedules = next.schedules,
                                          .time_zone = next.time_zone,
                                          .caps = next.caps,
                                          .encounters = next.encounters}));
    EXPECT_EQ(reload.needs_restart, std::vector<std::string>{});
  }
}

}  // namespace
}  // namespace populace
