#include "src/web/starvation.hpp"

#include <algorithm>
#include <gtest/gtest.h>

namespace populace {
namespace {

/// How many of that many empty spawners are marked, when each gives this explanation.
std::ptrdiff_t count_starved(StarvationWatch& watch, std::size_t spawners, const Explanation& why) {
  WorldView world;
  for (std::size_t id = 1; id <= spawners; ++id) {
    auto& spawner = world.spawners.emplace_back();
    spawner.id = SpawnerId{id};
    spawner.count = spawner.target = 1;
  }
  watch.mark([&](const auto& queries) { return std::vector<Outcome>(queries.size(), why); }, world);
  return std::ranges::count_if(world.spawners, &SpawnerView::starved);
}

TEST(StarvationWatch, TakesTwoLooksToAccuseAndOneToClear) {
  StarvationWatch watch;
  EXPECT_EQ(count_starved(watch, 1, {}), 0);
  EXPECT_EQ(count_starved(watch, 1, {}), 1);
  EXPECT_EQ(count_starved(watch, 1, {.waiting = 1}), 0);
  EXPECT_EQ(count_starved(watch, 1, {}), 0);
}

TEST(StarvationWatch, GoesRoundALargeWorldInTurns) {
  constexpr auto turn = StarvationWatch::most_asked_at_once;
  StarvationWatch watch;
  for (const std::size_t turns_marked : {0, 0, 1, 2, 2}) {
    EXPECT_EQ(count_starved(watch, 2 * turn, {}), turns_marked * turn);
  }
}

}  // namespace
}  // namespace populace
