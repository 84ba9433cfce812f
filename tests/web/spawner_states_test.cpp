#include "src/web/spawner_states.hpp"

#include <algorithm>
#include <gtest/gtest.h>

namespace populace {
namespace {

WorldView world_of_empty_spawners(std::size_t spawners) {
  WorldView world{.status = {.zones = {{.attached = true}}}};
  for (std::size_t id = 1; id <= spawners; ++id) {
    auto& spawner = world.spawners.emplace_back();
    spawner.id = SpawnerId{id};
    spawner.count = 1;
  }
  return world;
}

AskService always_explaining(const Explanation& why) {
  return [why](const auto& queries) { return std::vector<Outcome>(queries.size(), why); };
}

std::ptrdiff_t count_starved(StateWatch& watch, std::size_t spawners, const Explanation& why) {
  auto world = world_of_empty_spawners(spawners);
  watch.mark(always_explaining(why), world);
  return std::ranges::count(world.spawners, std::optional{SpawnerState::starved},
                            &SpawnerView::state);
}

std::optional<SpawnerState> state_with(const Explanation& why, bool SpawnerView::* fact = nullptr) {
  auto world = world_of_empty_spawners(1);
  if (fact != nullptr) {
    world.spawners.front().*fact = true;
  }
  explain_all(always_explaining(why), world);
  return world.spawners.front().state;
}

TEST(SpawnerState, NamesTheFirstCause) {
  EXPECT_EQ(state_with({.alive = 1, .open = false}), SpawnerState::full);
  EXPECT_EQ(state_with({.alive = 1, .open = false}, &SpawnerView::paused), SpawnerState::paused);
  EXPECT_EQ(state_with({.open = false, .loaded = false}), SpawnerState::closed);
  EXPECT_EQ(state_with({.waiting = 1, .loaded = false}), SpawnerState::not_loaded);
  EXPECT_EQ(state_with({.spent = 1}), SpawnerState::spent);
  EXPECT_EQ(state_with({.waiting = 1}), SpawnerState::waiting);
  EXPECT_EQ(state_with({}, &SpawnerView::leaves_slots_empty), SpawnerState::held);
  EXPECT_EQ(state_with({}), SpawnerState::starved);
}

TEST(SpawnerState, IsRefusedAfterThreeInARowOrWithNoKnownSpawn) {
  const auto state_after = [](std::int64_t spawned, std::int64_t refused_in_a_row) {
    auto world = world_of_empty_spawners(1);
    auto& spawner = world.spawners.front();
    spawner.spawned = spawned;
    spawner.refused_in_a_row = refused_in_a_row;
    explain_all(always_explaining({.waiting = 1, .reasons = {"No place was found for 1 slot."}}),
                world);
    return spawner.state;
  };
  EXPECT_EQ(state_after(0, 0), SpawnerState::refused);
  EXPECT_EQ(state_after(5, 2), SpawnerState::waiting);
  EXPECT_EQ(state_after(5, 3), SpawnerState::refused);
}

TEST(StateWatch, TakesTwoLooksToFindStarvationAndOneToClearIt) {
  StateWatch watch;
  EXPECT_EQ(count_starved(watch, 1, {}), 0);
  EXPECT_EQ(count_starved(watch, 1, {}), 1);
  EXPECT_EQ(count_starved(watch, 1, {.waiting = 1}), 0);
  EXPECT_EQ(count_starved(watch, 1, {}), 0);
}

TEST(StateWatch, GoesRoundALargeWorldInTurns) {
  constexpr auto turn = StateWatch::most_asked_at_once;
  StateWatch watch;
  for (const std::size_t turns_marked : {0, 0, 1, 2, 2}) {
    EXPECT_EQ(count_starved(watch, 2 * turn, {}), turns_marked * turn);
  }
}

}  // namespace
}  // namespace populace
