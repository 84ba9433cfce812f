// Proximity, audience and memory.

#include <nlohmann/json.hpp>

#include "tests/actors/support/owner_test.hpp"

namespace populace::test {
namespace {

class SpawnerPlayers : public OwnerTest {
 protected:
  SpawnerPlayers() { surroundings.neighbourhood.reach = Box{}.grown(1e6); }

  std::string walk_to(double x) {
    return tell(PlayerMoved{.player = "ann", .place = Pose{.x = x}});
  }
  std::string leave() { return tell(PlayerMoved{.player = "ann"}); }
  std::string move(int entity, double x) {
    return hear(UpdateEntity{.x = x, .ticket = ticket(entity)});
  }

  /// Starts a spawner, and has a player load it.
  void visit(SpawnerDefinition definition) {
    definition.proximity = PlayerWithin{.load = 40};
    start(std::move(definition));
    walk_to(0);
    obey();
  }
};

TEST_F(SpawnerPlayers, ItLoadsAndUnloadsAtInclusiveDistancesFromItsArea) {
  EXPECT_EQ(start({.radius = 10, .proximity = PlayerWithin{.load = 40}}), "");
  EXPECT_EQ(walk_to(50.01), "");
  EXPECT_EQ(walk_to(50), "spawn #1");
  obey();
  EXPECT_EQ(walk_to(60), "");
  EXPECT_EQ(walk_to(60.01), "despawn 101");
  EXPECT_EQ(obey(), "despawned 101 unloaded");
  EXPECT_EQ(walk_to(55), "");
}

TEST_F(SpawnerPlayers, NothingVanishesBesideThePlayerThatItChased) {
  visit({});
  move(101, 500);
  EXPECT_TRUE(step.reach->contains(Vec2{.x = 550}));
  EXPECT_EQ(walk_to(550), "");
  EXPECT_EQ(move(101, 499), "despawn 101");
}

TEST_F(SpawnerPlayers, ItStaysLoadedUntilItHasHeardWhoIsAroundAnEntityThatRanOff) {
  visit({});
  tell(Neighbourhood{.reach = step.reach, .players = {{"ann", {}}}});
  move(101, 500);
  EXPECT_EQ(leave(), "");
  EXPECT_EQ(tell(Neighbourhood{.reach = step.reach}), "despawn 101");
}

TEST_F(SpawnerPlayers, AnEntityComesBackAsItWasLeftWhenAPlayerNearsIt) {
  const Payload wounded = nlohmann::json{{"hp", 3}};
  visit({.y = 2, .kind = "wolf"});
  hear(UpdateEntity{.facing = 45, .state = wounded, .ticket = ticket(101)});
  move(101, 500);
  leave();
  obey();
  place = refuse_all;
  EXPECT_EQ(walk_to(460), "restore #2");
  EXPECT_EQ(order(102).pose, (Pose{.x = 500, .y = 2, .facing = 45}));
  EXPECT_EQ(obey(), "spawned 102");
  EXPECT_TRUE(event<Spawned>().restored);
  EXPECT_EQ(event<Spawned>().kind, "wolf");
  EXPECT_EQ(event<Spawned>().state, wounded);
}

TEST_F(SpawnerPlayers, WhileUnloadedItAsksForNoWakeUpYetItsTimersRunOn) {
  visit({.count = 2, .when = {.times = {"morning"}}, .forget_after_seconds = 200});
  kill(101);
  leave();
  obey();
  EXPECT_EQ(step.wake, std::nullopt);
  run_until(199.999);
  EXPECT_EQ(walk_to(0), "restore #3, spawn #4");
}

TEST_F(SpawnerPlayers, AForgottenEntityComesBackFreshInItsArea) {
  visit({.forget_after_seconds = 200});
  move(101, 500);
  leave();
  obey();
  run_until(200);
  EXPECT_EQ(walk_to(500), "");
  EXPECT_FALSE(step.reach->contains(Vec2{.x = 500}));
  EXPECT_EQ(walk_to(0), "spawn #2");
  EXPECT_EQ(order(102).pose.x, 0);
}

TEST_F(SpawnerPlayers, AWindowThatClosedUnseenMakesItForget) {
  visit({.when = {.times = {"morning"}}});
  leave();
  obey();
  run_until(1500);
  EXPECT_EQ(walk_to(0), "spawn #2");
}

TEST_F(SpawnerPlayers, AResetClearsItsMemory) {
  visit({});
  leave();
  obey();
  EXPECT_EQ(tell(Reset{}), "");
  EXPECT_EQ(walk_to(0), "spawn #2");
}

TEST_F(SpawnerPlayers, ComingBackBuysNoNewRollOfChance) {
  visit({.count = 100, .chance = 0.5});
  const auto alive = explain().alive;
  leave();
  obey();
  walk_to(0);
  obey();
  EXPECT_GT(alive, 0);
  EXPECT_EQ(explain().alive, alive);
}

TEST_F(SpawnerPlayers, ACandidateCloserToAPlayerThanAllowedIsRefused) {
  surroundings.neighbourhood.players = {{"ann", {.x = 9.99}}};
  EXPECT_EQ(start({.avoid_players = 10}), "placement_refused 1");
  walk_to(10);
  EXPECT_EQ(run_until(30), "at 30: spawn #1");
}

TEST_F(SpawnerPlayers, ItIsLoadedOnlyForItsAudienceAndSaysWhenThatChanges) {
  start({.when = {.player_flags = {"quest"}}});
  EXPECT_EQ(tell(Presence{.occupied = true}), "");
  EXPECT_EQ(tell(Presence{.occupied = true, .audience = {"ann"}}), "spawn #1");
  obey();
  EXPECT_EQ(event<Spawned>().audience, std::vector<std::string>{"ann"});
  EXPECT_EQ(tell(Presence{.occupied = true, .audience = {"ann", "bob"}}),
            "audience_changed ann bob");
  EXPECT_EQ(tell(Presence{.occupied = true}), "despawn 101");
  EXPECT_EQ(obey(), "despawned 101 unloaded");
  EXPECT_EQ(tell(Presence{.occupied = true, .audience = {"bob"}}), "restore #2");
}

}  // namespace
}  // namespace populace::test
