// Waves, timers, refusals and resends.

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "tests/actors/support/owner_test.hpp"

namespace populace::test {
namespace {

using SpawnerActor = OwnerTest;

TEST_F(SpawnerActor, OrdersItsFirstWaveAtOnceAndAnnouncesEachEntityWhenItIsConfirmed) {
  EXPECT_EQ(start({.count = 3}), "spawn #1, spawn #2, spawn #3");
  EXPECT_EQ(confirm(102), "spawned 102");
  EXPECT_EQ(index_updates(), "owned 102");
  EXPECT_EQ(obey(), "spawned 101, spawned 103");
  EXPECT_EQ(step.wake, std::nullopt);
}

TEST_F(SpawnerActor, WithACountOfZeroDoesNothing) {
  EXPECT_EQ(start({.count = 0}), "");
  EXPECT_EQ(step.wake, std::nullopt);
}

TEST_F(SpawnerActor, PassesItsDefinitionOnInTheOrderAndTheEvent) {
  const Payload look = nlohmann::json{{"fur", "grey"}};
  start({.name = "wolves",
         .zone = "forest",
         .instance = InstanceId{4},
         .x = 1,
         .z = 2,
         .y = 3,
         .facing = 90,
         .kind = "wolf",
         .appearance = look});
  EXPECT_EQ(order(101), (SpawnOrder{.ticket = {.partition = PartitionId{9},
                                               .life = LifeId{8},
                                               .generation = Generation{1},
                                               .run = RunId{77}},
                                    .spawner = SpawnerId{7},
                                    .name = "wolves",
                                    .zone = "forest",
                                    .instance = InstanceId{4},
                                    .kind = "wolf",
                                    .pose = {.x = 1, .z = 2, .y = 3, .facing = 90},
                                    .appearance = look}));
  run_until(1);
  confirm(101);
  const Spawned expected{{{.t = at(1)}, SpawnerId{7}, "wolves", "forest", InstanceId{4}},
                         EntityId{101},
                         "wolf",
                         1,
                         2,
                         3,
                         90,
                         false,
                         look};
  EXPECT_EQ(event<Spawned>(), expected);
}

TEST_F(SpawnerActor, AnnouncesAnEntityWhereTheWorldSaysThatItStands) {
  start({.x = 1});
  auto snapped = confirmation(101);
  snapped.adjusted = Pose{.x = 5, .y = 6};
  EXPECT_EQ(hear(snapped), "spawned 101");
  EXPECT_EQ(event<Spawned>().x, 5);
  EXPECT_EQ(event<Spawned>().y, 6);
}

TEST_F(SpawnerActor, GivesEachSlotATimerOfItsOwnHoweverItsEntityWasRemoved) {
  populate({.count = 3, .respawn_seconds = 10});
  EXPECT_EQ(kill(101), "ack 101, removed 101");
  EXPECT_EQ(index_updates(), "gone 101");
  run_until(4);
  EXPECT_EQ(evade(103), "ack 103, removed 103 undefeated");
  EXPECT_EQ(run_until(14), "at 10: spawn #4, at 14: spawn #5");
  EXPECT_EQ(ticket(104).slot, ticket(101).slot);
  EXPECT_EQ(ticket(105).slot, ticket(103).slot);
}

TEST_F(SpawnerActor, WaitsTheDefaultDelayAndNeverFiresEarly) {
  options.default_respawn_seconds = 7;
  populate({});
  kill(101);
  run_until(6.999);
  EXPECT_EQ(tell(Wake{}), "");
  EXPECT_EQ(run_until(7), "at 7: spawn #2");
}

TEST_F(SpawnerActor, RollsAFreshPointForARespawn) {
  populate({.radius = 10});
  kill(101);
  run_until(30);
  EXPECT_NE(order(102).pose, order(101).pose);
}

TEST_F(SpawnerActor, CountsTheDelayOfALateReportFromTheRemoval) {
  populate({.count = 2});
  run_until(100);
  EXPECT_EQ(hear(removal(101, 20)), "ack 101, removed 101");
  EXPECT_EQ(step.wake, at(110));
  EXPECT_EQ(hear(removal(102, 50)), "ack 102, spawn #3, removed 102");
}

TEST_F(SpawnerActor, AnswersNoticesThatSomebodyWaitsFor) {
  populate({});
  EXPECT_EQ(tell(Notices{.notices = {removal(101)}, .request = awaited}),
            "ack 101, removed 101, answer null");
  EXPECT_EQ(step.answer->request, awaited);
}

TEST_F(SpawnerActor, WritesNoRowForAnInputThatChangesNothing) {
  populate({.when = {.times = {"morning"}}});
  run_until(100);
  tell(Wake{});
  EXPECT_EQ(step.changes.progress, std::nullopt);
  EXPECT_TRUE(step.changes.slots.empty());
}

TEST_F(SpawnerActor, RaisesOneRefusalForAllAttemptsAndTriesAgainAfterItsDelay) {
  options.placement_attempts = 3;
  place = refuse_all;
  EXPECT_EQ(start({.respawn_seconds = 10, .respawn_jitter_seconds = 5}), "placement_refused 3");
  EXPECT_EQ(policy->calls(), 3);
  EXPECT_EQ(run_until(10), "at 10: placement_refused 3");
  place = [](const PlacementCandidate&) { return Pose{.x = 42}; };
  EXPECT_EQ(run_until(20), "at 20: spawn #1");
  EXPECT_EQ(order(101).pose.x, 42);
}

TEST_F(SpawnerActor, RetriesARefusalEvenIfItNeverRespawns) {
  place = refuse_all;
  start({.respawn = RespawnAt::never});
  EXPECT_EQ(run_until(59), "at 30: placement_refused 1");
}

TEST_F(SpawnerActor, RetriesNoSoonerThanATick) {
  place = refuse_all;
  start({.respawn_seconds = 0.001});
  EXPECT_EQ(step.wake, at(0.05));
}

TEST_F(SpawnerActor, TakesAPolicyThatThrowsAsARefusalAndLogsIt) {
  place = [](const PlacementCandidate&) -> Pose { throw std::runtime_error{"no navmesh"}; };
  EXPECT_EQ(start({}), "placement_refused 1");
  EXPECT_TRUE(contains(logged(), "no navmesh"));
}

TEST_F(SpawnerActor, TakesADeclineAsARefusalOnce) {
  start({});
  EXPECT_EQ(decline(101), "placement_refused 1");
  EXPECT_EQ(decline(101), "");
  EXPECT_EQ(run_until(30), "at 30: spawn #2");
}

TEST_F(SpawnerActor, RepeatsAnUnansweredOrderUnchangedUntilItIsAnswered) {
  start({.count = 2, .radius = 10});
  const auto first = order(102);
  confirm(101);
  EXPECT_EQ(run_until(10), "at 5: spawn #2, at 10: spawn #2");
  EXPECT_EQ(order(102), first);
  confirm(102);
  EXPECT_EQ(run_until(1000), "");
}

TEST_F(SpawnerActor, RepeatsADespawnAndOrdersNothingForThatSlotMeanwhile) {
  populate({});
  tell(Reset{});
  EXPECT_EQ(run_until(10), "at 5: despawn 101, at 10: despawn 101");
  EXPECT_EQ(recalled(101), "spawn #2, despawned 101 reset");
}

TEST_F(SpawnerActor, CountsOrdersInFlightTowardAKindsMax) {
  EXPECT_EQ(start({.count = 3, .kinds = {{.kind = "alpha", .max = 1}}}), "spawn #1");
  confirm(101);
  EXPECT_EQ(step.wake, std::nullopt);
  EXPECT_EQ(kill(101), "ack 101, spawn #2, removed 101");
}

TEST_F(SpawnerActor, WaitsAfterAFailedRollOfChanceAsAfterADefeat) {
  EXPECT_EQ(start({.respawn_seconds = 10, .chance = 0}), "");
  EXPECT_EQ(step.wake, at(10));
  EXPECT_EQ(policy->calls(), 0);
}

TEST_F(SpawnerActor, SpawnsAboutAsOftenAsItsChanceSays) {
  start({.count = 1000, .chance = 0.25});
  EXPECT_NEAR(static_cast<double>(step.changes.effects.orders.size()), 250, 50);
}

TEST_F(SpawnerActor, DoesNotRollChanceAgainForASpawnThatPlacementPutOff) {
  place = refuse_all;
  start({.count = 100, .respawn = RespawnAt::never, .chance = 0.5});
  const auto winners = step.changes.effects.events.size();
  place = [](const PlacementCandidate& one) { return one.pose; };
  run_until(30);
  EXPECT_GT(winners, 0U);
  EXPECT_EQ(step.changes.effects.orders.size(), winners);
}

TEST_F(SpawnerActor, EarnsItsFlagOnlyWhenADefeatLeavesItEmpty) {
  populate({.count = 2, .cleared_flag = "won"});
  EXPECT_EQ(kill(101), "ack 101, removed 101");
  EXPECT_EQ(evade(102), "ack 102, removed 102 undefeated");
  run_until(30);
  obey();
  evade(103);
  EXPECT_EQ(kill(104), "ack 104, removed 104, set won");
}

TEST_F(SpawnerActor, IsNotClearedWhileASpawnIsPutOff) {
  start({.count = 2, .respawn = RespawnAt::never, .cleared_flag = "won"});
  confirm(101);
  decline(102);
  EXPECT_EQ(kill(101), "ack 101, removed 101");
  restart();
  tell(Inventory{.attachment = same_world});
  EXPECT_EQ(run_until(30), "at 30: spawn #3");
  confirm(103);
  EXPECT_EQ(kill(103), "ack 103, removed 103, set won");
}

TEST_F(SpawnerActor, IsClearedOnceTheSpawnThatWasPutOffIsNoLongerWanted) {
  start({.count = 2, .cleared_flag = "won"});
  confirm(101);
  decline(102);
  kill(101);
  restart();
  tell(Inventory{.attachment = same_world});
  EXPECT_EQ(redefine({.count = 0, .cleared_flag = "won"}), "set won");
}

TEST_F(SpawnerActor, IsNotClearedWhileASlotWaitsForItsKind) {
  populate({.count = 2,
            .kinds = {{.kind = "duellist", .max = 1}},
            .respawn = RespawnAt::never,
            .cleared_flag = "won"});
  EXPECT_EQ(kill(101), "ack 101, spawn #2, removed 101");
  confirm(102);
  EXPECT_EQ(kill(102), "ack 102, removed 102, set won");
}

TEST_F(SpawnerActor, KeepsStackedPointsApartThroughAnUpdate) {
  const std::vector<SpawnPoint> floors{{.y = 0}, {.y = 5}, {.y = 10}};
  populate({.count = 3, .points = floors});
  redefine({.count = 3, .points = {floors.rbegin(), floors.rend()}});
  for (int entity = 101; entity <= 103; ++entity) {
    kill(entity);
    run_until(30.0 * (entity - 100));
    EXPECT_EQ(order(entity + 3).pose.y, order(entity).pose.y);
  }
}

TEST_F(SpawnerActor, FollowsTheClockWhileItIsABoss) {
  populate({.respawn = RespawnAt::never}, BossRole{});
  EXPECT_TRUE(step.follows_clock);
  tell(first_clock.jumped_to(at(0), GameTime{10 * game_day}));
  kill(101);
  EXPECT_EQ(std::get<BossFell>(step.changes.effects.dispatches.at(0)).day, 11);
}

TEST_F(SpawnerActor, EmbodiesABossOnceWithoutAskingThePolicy) {
  place = refuse_all;
  populate({.respawn = RespawnAt::never}, BossRole{.power = 3});
  EXPECT_EQ(event<Spawned>().power, 3);
  EXPECT_EQ(evade(101), "ack 101, removed 101 undefeated, boss left");
  EXPECT_EQ(step.wake, std::nullopt);
}

TEST_F(SpawnerActor, ReportsAGarrisonGroupAsSpentUntilItIsReset) {
  populate({.name = "g", .points = {{}}, .respawn = RespawnAt::never}, GroupRole{.side = "red"});
  EXPECT_EQ(event<Spawned>().group, "g");
  EXPECT_EQ(event<Spawned>().side, "red");
  EXPECT_EQ(kill(101), "ack 101, removed 101, spent");
  EXPECT_EQ(tell(Reset{}), "spawn g#2, revived");
}

}  // namespace
}  // namespace populace::test
