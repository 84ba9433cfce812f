// Very many spawns or players at once.

#include <algorithm>
#include <gtest/gtest.h>

#include "tests/placement/function_policy.hpp"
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

TEST(ACrowd, OfLoginsBetweenTwoPollsIsAnnouncedInAFewEvents) {
  Rig rig{{.populations = {{.name = "ghost", .when = {.player_flags = {"sight"}}}}}};
  constexpr std::size_t players = 500;
  for (std::size_t player = 0; player < players; ++player) {
    ASSERT_TRUE(rig->call(SetFlag{.flag = "sight", .player = std::to_string(player)}));
  }
  rig->move_player({.player = "0"});
  rig.pass(0ms);
  for (std::size_t player = 1; player < players; ++player) {
    rig->move_player({.player = std::to_string(player)});
  }
  rig.pass(0ms);
  const auto announced = rig.all<AudienceChanged>();
  EXPECT_EQ(announced.size(), 32U);
  EXPECT_EQ(announced.back().audience.size(), players);
}

TEST(ACrowd, OfMovesIsWorkedOffWithoutAPollButCallsNothingBack) {
  const auto policy =
      std::make_shared<FunctionPolicy>([](const auto& candidate) { return candidate.pose; });
  Rig rig{{.populations = {{.proximity = PlayerWithin{.load = 10}}}}, {.placement = policy}};
  rig.pass(0ms);
  for (int move = 0; move < 1024; ++move) {
    EXPECT_EQ(policy->calls(), 0);
    rig->move_player({.player = "ann", .x = move % 2 * 1.0});
  }
  EXPECT_EQ(policy->calls(), 1);
  EXPECT_TRUE(rig.world.alive.empty());
  rig.pass(0ms);
  EXPECT_EQ(rig.world.alive.size(), 1U);
}

}  // namespace
}  // namespace populace::test
