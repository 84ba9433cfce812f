#include "src/rules/owners/lookout.hpp"

#include <gtest/gtest.h>

#include "tests/owners/blueprints.hpp"

namespace populace::test {
namespace {

class ALookout : public testing::Test {
 protected:
  ALookout() { lookout.refit(*plan, slots); }

  bool near_with_player_at(double x, bool were_near) {
    lookout.see(Neighbourhood{.reach = lookout.reach(), .players = {{"ann", {.x = x}}}});
    return lookout.players_near(*plan, slots, were_near);
  }

  void remember_entity_at(double x) {
    slots.change(slots.add(), [&](Slot& slot) { slot.body = Body{.pose = {.x = x}}; });
    lookout.refit(*plan, slots);
  }

  const BlueprintPtr plan =
      blueprint({.radius = 10, .proximity = PlayerWithin{.load = 20, .unload = 30}});
  Slots slots{plan, {}};
  Lookout lookout;
};

TEST_F(ALookout, LoadsAndUnloadsAtDifferentDistancesFromTheArea) {
  EXPECT_TRUE(near_with_player_at(30, false));
  EXPECT_FALSE(near_with_player_at(30.001, false));
  EXPECT_TRUE(near_with_player_at(40, true));
  EXPECT_FALSE(near_with_player_at(40.001, true));
}

TEST_F(ALookout, WatchesAroundEntitiesButNotTheGroundBetween) {
  remember_entity_at(1000);
  EXPECT_TRUE(lookout.reach()->contains(Vec2{.x = 1030}));
  EXPECT_TRUE(near_with_player_at(1020, false));
  EXPECT_FALSE(near_with_player_at(500, true));
}

TEST_F(ALookout, DoesNotMoveItsReachAtEveryStrideOfAnEntity) {
  lookout.follow(*plan, {.x = 100});
  const auto reach = lookout.reach();
  lookout.follow(*plan, {.x = 105});
  EXPECT_EQ(lookout.reach(), reach);
  lookout.refit(*plan, slots);
  EXPECT_FALSE(lookout.reach()->contains(Vec2{.x = 100}));
}

TEST_F(ALookout, ForgetsAPlayerWhoLeavesItsReach) {
  lookout.see(Sighting{.player = "ann", .place = Vec2{.x = 3, .z = 4}});
  EXPECT_FALSE(lookout.anyone_closer_than(5, {}));
  EXPECT_TRUE(lookout.anyone_closer_than(5.001, {}));
  lookout.see(Sighting{.player = "ann"});
  EXPECT_FALSE(lookout.anyone_closer_than(1000, {}));
}

TEST_F(ALookout, HasAReachOnlyWherePositionsMatter) {
  lookout.refit(*blueprint({.proximity = PlayerIn::zone}), slots);
  EXPECT_EQ(lookout.reach(), std::nullopt);
  lookout.refit(*blueprint({.avoid_players = 50}), slots);
  EXPECT_TRUE(lookout.reach().value().contains(Vec2{.x = 50}));
}

}  // namespace
}  // namespace populace::test
