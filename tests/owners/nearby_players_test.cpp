#include "src/rules/owners/nearby_players.hpp"

#include <gtest/gtest.h>

#include "tests/owners/blueprints.hpp"

namespace populace::test {
namespace {

class PlayersNearASpawner : public testing::Test {
 protected:
  PlayersNearASpawner() { nearby.refit(*plan, slots); }

  bool found_at(double x, double range) {
    nearby.update(Neighbourhood{.reach = nearby.reach(), .players = {{"ann", {.x = x}}}});
    return nearby.any_within(range, plan->area, slots);
  }

  void remember_entity_at(double x) {
    slots.change(slots.add(), [&](Slot& slot) { slot.body = Body{.pose = {.x = x}}; });
    nearby.refit(*plan, slots);
  }

  const BlueprintPtr plan =
      blueprint({.radius = 10, .proximity = PlayerWithin{.load = 20, .unload = 30}});
  Slots slots{plan, {}};
  NearbyPlayers nearby;
};

TEST_F(PlayersNearASpawner, AreFoundByTheirDistanceFromTheArea) {
  EXPECT_TRUE(found_at(30, 20));
  EXPECT_FALSE(found_at(30.001, 20));
  EXPECT_TRUE(found_at(40, 30));
  EXPECT_FALSE(found_at(40.001, 30));
}

TEST_F(PlayersNearASpawner, AreWatchedAroundEntitiesButNotTheGroundBetween) {
  remember_entity_at(1000);
  EXPECT_TRUE(nearby.reach()->contains(Vec2{.x = 1030}));
  EXPECT_TRUE(found_at(1020, 20));
  EXPECT_FALSE(found_at(500, 30));
}

TEST_F(PlayersNearASpawner, KeepOneReachThroughSmallMovesOfAnEntity) {
  nearby.extend(*plan, {.x = 100});
  const auto reach = nearby.reach();
  nearby.extend(*plan, {.x = 105});
  EXPECT_EQ(nearby.reach(), reach);
  nearby.refit(*plan, slots);
  EXPECT_FALSE(nearby.reach()->contains(Vec2{.x = 100}));
}

TEST_F(PlayersNearASpawner, LoseOneWhoLeavesTheReach) {
  nearby.update(PlayerMoved{.player = "ann", .place = Vec2{.x = 3, .z = 4}});
  EXPECT_FALSE(nearby.any_closer_than(5, {}));
  EXPECT_TRUE(nearby.any_closer_than(5.001, {}));
  nearby.update(PlayerMoved{.player = "ann"});
  EXPECT_FALSE(nearby.any_closer_than(1000, {}));
}

TEST_F(PlayersNearASpawner, HaveAReachOnlyWherePositionsMatter) {
  nearby.refit(*blueprint({.proximity = PlayerIn::zone}), slots);
  EXPECT_EQ(nearby.reach(), std::nullopt);
  nearby.refit(*blueprint({.avoid_players = 50}), slots);
  EXPECT_TRUE(nearby.reach().value().contains(Vec2{.x = 50}));
}

}  // namespace
}  // namespace populace::test
