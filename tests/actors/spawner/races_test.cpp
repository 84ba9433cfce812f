// Notices that are late, repeated or cross an order, and worlds that attach.

#include <nlohmann/json.hpp>

#include "tests/actors/support/owner_test.hpp"

namespace populace::test {
namespace {

using SpawnerRaces = OwnerTest;
using SpawnerAttach = OwnerTest;

TEST_F(SpawnerRaces, AnEntityConfirmedAfterTheEndIsDespawnedUnannounced) {
  start({});
  EXPECT_EQ(end({.despawn = DespawnReason::spawner_removed}), "answer true");
  EXPECT_EQ(confirm(101), "despawn 101");
  EXPECT_EQ(index_updates(), "gone 101");
  EXPECT_EQ(recalled(101), "finished");
}

TEST_F(SpawnerRaces, ADeclineAfterTheEndIsNoRefusal) {
  start({});
  end({.despawn = DespawnReason::instance_closed});
  EXPECT_EQ(decline(101), "finished");
}

TEST_F(SpawnerRaces, AConfirmationAndARemovalBackToBackGiveOneSpawnedAndOneTimer) {
  start({});
  EXPECT_EQ(tell(Notices{.notices = {confirmation(101), removal(101)}}),
            "ack 101, spawned 101, removed 101");
  EXPECT_EQ(run_until(34), "at 30: spawn #2");
}

TEST_F(SpawnerRaces, ARemovalStandsInForAConfirmationThatWasLost) {
  start({});
  EXPECT_EQ(kill(101), "ack 101, spawned 101, removed 101");
  EXPECT_EQ(step.wake, at(30));
}

TEST_F(SpawnerRaces, ASecondConfirmationOrRemovalChangesNothing) {
  populate({});
  EXPECT_EQ(confirm(101), "");
  kill(101);
  run_until(10);
  EXPECT_EQ(kill(101), "ack 101");
  EXPECT_EQ(step.wake, at(30));
}

TEST_F(SpawnerRaces, AStaleTicketHitsNoEntityThatReusesTheId) {
  populate({});
  kill(101);
  run_until(30);
  EXPECT_EQ(hear(SpawnConfirmed{.ticket = ticket(102), .entity = EntityId{101}}), "spawned 101");
  EXPECT_EQ(kill(101), "ack 101");
  EXPECT_EQ(recalled(101), "");
  EXPECT_EQ(explain().alive, 1);
}

TEST_F(SpawnerRaces, ATicketOfAnotherRunOrSlotIsAStray) {
  start({});
  auto other_run = confirmation(101);
  other_run.ticket.run = RunId{1};
  auto other_slot = confirmation(101);
  other_slot.ticket.slot = SlotIndex{1000};
  EXPECT_EQ(tell(Notices{.notices = {other_run, other_slot}}), "");
  EXPECT_EQ(index_updates(), "stray 101, stray 101");
}

TEST_F(SpawnerRaces, ARemovalReportedForADespawnedEntityStartsNoTimer) {
  populate({.when = {.unless = {"peace"}}});
  tell(WatchedFlags{{"peace"}});
  recalled(101);
  EXPECT_EQ(kill(101), "ack 101");
  EXPECT_EQ(tell(WatchedFlags{}), "spawn #2");
}

TEST_F(SpawnerRaces, AKillThatBeatsAnUnloadIsARemovalAndIsNotRemembered) {
  surroundings.presence.occupied = true;
  populate({.proximity = PlayerIn::zone});
  EXPECT_EQ(tell(Presence{}), "despawn 101");
  EXPECT_EQ(kill(101), "ack 101, removed 101");
  EXPECT_EQ(recalled(101), "");
  EXPECT_EQ(tell(Presence{.occupied = true}), "");
  EXPECT_EQ(run_until(30), "at 30: spawn #2");
}

TEST_F(SpawnerRaces, AKillThatBeatsAResetDoesNotHoldUpTheRefill) {
  populate({.respawn = RespawnAt::never});
  tell(Reset{});
  EXPECT_EQ(kill(101), "ack 101, spawn #2, removed 101");
}

TEST_F(SpawnerRaces, APlayerWhoReturnsDuringTheUnloadGetsTheEntityBackAfterIt) {
  surroundings.presence.occupied = true;
  populate({.proximity = PlayerIn::zone});
  tell(Presence{});
  EXPECT_EQ(tell(Presence{.occupied = true}), "");
  EXPECT_EQ(recalled(101), "restore #2, despawned 101 unloaded");
}

TEST_F(SpawnerAttach, NothingIsOrderedUntilAWorldAttaches) {
  attachment.reset();
  EXPECT_EQ(start({}), "");
  EXPECT_EQ(step.wake, std::nullopt);
  EXPECT_EQ(tell(Inventory{.attachment = first_world}), "spawn #1");
  EXPECT_EQ(step.attachment, first_world);
}

TEST_F(SpawnerAttach, NothingIsOrderedOrRepeatedOnceTheWorldIsGone) {
  start({.count = 2});
  kill(101);
  EXPECT_EQ(tell(Detach{}), "");
  EXPECT_EQ(run_until(1000), "");
  EXPECT_EQ(tell(Wake{}), "");
}

TEST_F(SpawnerAttach, WhatTheWorldHasIsAdoptedAndOnlyANewcomerIsAnnounced) {
  start({.count = 2});
  confirm(101);
  EXPECT_EQ(restart(), "");
  EXPECT_EQ(
      tell(Inventory{.attachment = same_world, .live = {confirmation(101), confirmation(102)}}),
      "spawned 102");
  EXPECT_EQ(index_updates(), "owned 101, owned 102");
}

TEST_F(SpawnerAttach, ARemovalMeanwhileRunsItsTimerFromWhenItHappened) {
  populate({});
  run_until(100);
  restart();
  EXPECT_EQ(tell(Inventory{.attachment = same_world, .removals = {removal(101, 25)}}),
            "ack 101, removed 101");
  EXPECT_EQ(step.wake, at(105));
}

TEST_F(SpawnerAttach, ARemovalInAnEarlierWindowDoesNotWaitForYetAnother) {
  populate({.respawn = RespawnAt::next_window, .when = {.times = {"morning"}}});
  tell(Detach{});
  run_until(1500);
  EXPECT_EQ(tell(Inventory{.attachment = same_world, .removals = {removal(101, 1400)}}),
            "ack 101, spawn #2, removed 101");
}

TEST_F(SpawnerAttach, AnOrderThatTheSameWorldNeverSawGoesAgainWithItsTicket) {
  start({.radius = 10});
  const auto first = order(101);
  restart();
  EXPECT_EQ(tell(Inventory{.attachment = same_world}), "spawn #1");
  EXPECT_EQ(order(101), first);
}

TEST_F(SpawnerAttach, ANewWorldGetsEveryEntityBackAsItWasLeftAndThatIsNoDefeat) {
  const Payload wounded = nlohmann::json{{"hp", 3}};
  start({.count = 2, .respawn = RespawnAt::never, .cleared_flag = "won"});
  confirm(101);
  hear(UpdateEntity{.x = 8, .state = wounded, .ticket = ticket(101)});
  restart();
  EXPECT_EQ(tell(Inventory{.attachment = new_world}), "restore #3, restore #4");
  EXPECT_EQ(index_updates(), "gone 101");
  EXPECT_EQ(order(103).pose.x, 8);
  EXPECT_EQ(order(103).state, wounded);
  EXPECT_EQ(policy->calls(), 2);
}

TEST_F(SpawnerAttach, ADespawnIsRepeatedIfTheWorldStillHasTheEntityAndDoneIfNot) {
  populate({.count = 2});
  end({.despawn = DespawnReason::spawner_removed});
  restart();
  EXPECT_EQ(tell(Inventory{.attachment = same_world, .live = {confirmation(102)}}),
            "despawn 102, despawned 101 spawner_removed");
}

TEST_F(SpawnerAttach, TimersAndSpentSlotsSurviveARestartAndAnOverdueTimerFiresOnce) {
  populate({.count = 3, .respawn = RespawnAt::never});
  kill(101);
  evade(102);
  run_until(20);
  evade(103);
  restart();
  run_until(47);
  EXPECT_EQ(tell(Inventory{.attachment = same_world}), "spawn #4");
  EXPECT_EQ(run_until(50), "at 50: spawn #5");
  EXPECT_EQ(explain().spent, 1);
}

TEST_F(SpawnerAttach, DowntimeIsOneJumpSoAWindowThatIsOpenAgainKeepsItsEntities) {
  populate({.when = {.times = {"morning"}}});
  time().advance_to(at(1500));
  restart();
  EXPECT_EQ(tell(Inventory{.attachment = same_world, .live = {confirmation(101)}}), "");
  EXPECT_EQ(index_updates(), "owned 101");
}

}  // namespace
}  // namespace populace::test
