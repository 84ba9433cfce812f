// Very many spawns at once.

#include <algorithm>
#include <gtest/gtest.h>

#include "tests/service/rig.hpp"

namespace populace::test {
namespace {

TEST(ACrowd, OfAThousandKeepsToItsZonesBudgetAndStarvesNobody) {
  Rig rig{{.spawn_budget = 20,
           .populations = {{.name = "raid", .zone = "keep", .count = 1000},
                           {.name = "rat", .zone = "keep", .respawn_seconds = 0.5},
                           {.name = "far", .zone = "field", .count = 20}}}};
  rig.pass(100ms);
  rig.kill(rig.alive("rat").at(0));
  rig.pass(5s);

  std::map<std::string, std::vector<Time>> times;
  for (const auto& spawned : rig.all<Spawned>()) {
    times[spawned.zone].push_back(spawned.t);
    times[spawned.name].push_back(spawned.t);
  }
  const auto& keep = times["keep"];
  ASSERT_EQ(keep.size(), 1002);
  for (std::size_t first = 0; first + 20 < keep.size(); ++first) {
    ASSERT_GE(keep[first + 20] - keep[first], 50ms);
  }
  EXPECT_EQ(keep.back(), dawn + 2500ms);
  EXPECT_LE(times["rat"].at(1), dawn + 650ms);
  EXPECT_EQ(times["far"], std::vector(20, dawn));
}

TEST(ACrowd, InManyZonesIsOrderedInWavesWithinOneInstant) {
  SpawnerOptions options;
  for (const auto* zone : {"a", "b", "c"}) {
    options.populations.push_back({.zone = zone, .count = 9000});
  }
  Rig rig{options};
  std::size_t most_unannounced = 0;
  rig.world.on_spawn = [&](const SpawnOrder&, std::optional<NewEntity>&) {
    most_unannounced = std::max(most_unannounced, rig.world.orders.size() - rig.events.size());
  };
  rig.pass(0ms);
  EXPECT_EQ(rig.world.alive.size(), 27'000);
  EXPECT_EQ(most_unannounced, 9000);
}

}  // namespace
}  // namespace populace::test
