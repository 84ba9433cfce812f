#include "src/rules/owners/nearby_players.hpp"

#include <gtest/gtest.h>

#include "tests/owners/blueprints.hpp"

namespace populace::test {
namespace {

class PlayersNearASpawner : public testing::Test {
 protected:
  PlayersNearASpawner() { nearby.refit(*plan, slots); }

  void remember_entity_at(double x) {
    slots.change(slots.add(), [&](Slot& slot) { slot.body = Body{.pose = {.x = x}}; });
    nearby.refit(*plan, slots);
  }

  const BlueprintPtr plan =
      blueprint({.radius = 10, .proximity = PlayerWithin{.load = 20, .unload = 30}});
  Slots slots{plan, {}};
  NearbyPlayers nearby;
};

TEST_F(PlayersNearASpawner, AreWatchedAroundEntitiesOnceTheZoneHasListedThem) {
  nearby.update(Neighbourhood{.reach = nearby.reach()});
  remember_entity_at(1000);
  EXPECT_TRUE(nearby.reach()->contains(Vec2{.x = 1030}));
  EXPECT_FALSE(nearby.complete());
  nearby.update(Neighbourhood{.reach = nearby.reach()});
  EXPECT_TRUE(nearby.complete());
}

TEST_F(PlayersNearASpawner, AreFoundAlikeAmongFewAndAmongMany) {
  for (int player = 1; player <= 50; ++player) {
    const double x = 100.0 * player;
    nearby.update(PlayerMoved{.player = std::to_string(player), .place = Pose{.x = -x}});
    nearby.update(PlayerMoved{.player = std::to_string(player), .place = Pose{.x = x}});
    EXPECT_TRUE(nearby.any_within(30, {.x = x + 30}));
    EXPECT_FALSE(nearby.any_within(30, {.x = x + 30.001}));
    EXPECT_FALSE(nearby.any_within(30, {.x = -x}));
  }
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
  nearby.update(PlayerMoved{.player = "ann", .place = Pose{.x = 3, .z = 4}});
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
