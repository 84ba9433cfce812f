#include "tests/actors/support/zone_test.hpp"

namespace populace::test {
namespace {

using ZoneActor = ZoneTest;
using Those = std::vector<int>;

PlayerNews ann_at(double x, FlagSet flags = {}) {
  return {.player = "ann",
          .player_state = PlayerState{.place = {.x = x}, .flags = std::move(flags)}};
}

FlagSnapshot holding(const std::string& flag) {
  return std::make_shared<const FlagSet>(FlagSet{flag});
}

TEST_F(ZoneActor, StartsAnActorForEachOwnerAndCommitsTheirStepsInOneBatch) {
  EXPECT_EQ(start(), "");
  EXPECT_EQ(tell({assignment(1, {.definition = {.name = "a", .count = 2}}),
                  assignment(2, Plan::for_set({.name = "b"}))}),
            "spawn a#1, spawn a#2, spawn b#1");
  ASSERT_EQ(batches.size(), 1U);
  EXPECT_EQ(batches[0].partition, partition.id);
  EXPECT_EQ(batches[0].orders.at(0).epoch, first_world.epoch);
  EXPECT_EQ(actors_named("spawner").size(), 1U);
  EXPECT_EQ(actors_named("spawn set").size(), 1U);
  EXPECT_EQ(rows().all<LifeRow>().size(), 2U);
  EXPECT_EQ(rows().all<SlotRow>().size(), 3U);
}

TEST_F(ZoneActor, RoutesEachNoticeToItsOwnerAloneAndAnswersOnce) {
  populate({{}, {}, {}});
  EXPECT_EQ(tell({Notices{.notices = {removal(301), removal(101)}, .request = awaited}}),
            "ack 301, ack 101, removed 301, removed 101, answer null");
  EXPECT_EQ(told(), (Those{0, 2}));
}

TEST_F(ZoneActor, KeepsOneAlarmAndWakesOnlyThoseThatAreDue) {
  populate({{.name = "slow", .respawn_seconds = 12}, {.name = "quick", .respawn_seconds = 10}});
  EXPECT_EQ(alarm, std::nullopt);
  tell({kill(101), kill(201)});
  told();
  EXPECT_EQ(wake_at(10), "spawn quick#2");
  EXPECT_EQ(told(), Those{1});
  EXPECT_EQ(wake_at(12), "spawn slow#2");
}

TEST_F(ZoneActor, GivesARunningOwnerItsNewBlueprint) {
  populate({{}});
  EXPECT_EQ(tell({assignment(1, {.definition = {.count = 2}})}), "spawn #2");
  EXPECT_EQ(actors_named("spawner").size(), 1U);
}

TEST_F(ZoneActor, AnswersForAnOwnerThatItDoesNotHave) {
  start();
  const Ticket unknown{.life = LifeId{5}};
  EXPECT_EQ(tell({Reset{.request = awaited, .life = unknown.life},
                  Inquire{.request = awaited, .life = unknown.life},
                  Notices{.notices = {SpawnConfirmed{.ticket = unknown, .entity = EntityId{1}},
                                      RemoveEntity{.entity = EntityId{2}, .ticket = unknown}}}}),
            "ack 2, answer false, answer error not_found");
  EXPECT_EQ(in_words(batches.at(0).index_updates), "stray 1");
}

TEST_F(ZoneActor, TellsOfAFlagOnlyThoseThatNameIt) {
  populate({{}, {.name = "raid", .when = {.flags = {"war"}}}, {.when = {.unless = {"peace"}}}});
  EXPECT_EQ(tell({WorldFlagChanged{.flags = holding("war"), .changed = "war"}}), "spawn raid#1");
  EXPECT_EQ(told(), Those{1});
  EXPECT_EQ(tell({Asked<SetFlag>{.command = {.flag = "peace"}}}),
            "flag_changed +peace, despawn 301");
  EXPECT_EQ(told(), Those{2});
  EXPECT_EQ(tell({Asked<SetFlag>{.command = {.flag = "war"}}}), "flag_changed +war");
  EXPECT_EQ(told(), Those{});
}

TEST_F(ZoneActor, StoresItsOwnFlags) {
  start();
  EXPECT_EQ(tell({Asked<SetFlag>{.request = awaited, .command = {.flag = "door"}},
                  Asked<SetFlag>{.command = {.flag = "lever"}},
                  Asked<SetFlag>{.command = {.flag = "door", .value = false}}}),
            "flag_changed +door, flag_changed +lever, flag_changed -door, answer null");
  start();
  EXPECT_EQ(tell({Asked<GetFlags>{.request = awaited}}), R"(answer ["lever"])");
}

TEST_F(ZoneActor, TellsOfAMoveOnlyThoseWithinReachOfIt) {
  const PlayerWithin near{.load = 10};
  populate(
      {{}, {.name = "west", .proximity = near}, {.name = "east", .x = 500, .proximity = near}});
  EXPECT_EQ(tell({ann_at(250)}), "");
  EXPECT_EQ(told(), Those{});
  EXPECT_EQ(tell({ann_at(5)}), "spawn west#1");
  EXPECT_EQ(told(), Those{1});
  obey();
  EXPECT_EQ(tell({ann_at(500)}), "spawn east#1, despawn 201");
  EXPECT_EQ(told(), (Those{1, 2}));
}

TEST_F(ZoneActor, FollowsAnEntityThatChasesAPlayerOutOfItsArea) {
  populate({{.proximity = PlayerWithin{.load = 10}}});
  tell({ann_at(0)});
  obey();
  EXPECT_EQ(
      tell({Notices{.notices = {UpdateEntity{.x = 500, .ticket = ticket(101)}}}, ann_at(505)}), "");
  EXPECT_EQ(tell({ann_at(520)}), "despawn 101");
  obey();
  EXPECT_EQ(tell({ann_at(510)}), "restore #2");
}

TEST_F(ZoneActor, ShowsASpawnerEveryMoveOfABatchBeforeTheInputThatFollowsThem) {
  populate({{.proximity = PlayerWithin{.load = 10}}});
  tell({ann_at(500)});
  EXPECT_EQ(tell({PlayerWalked{"ann", {}}, PlayerWalked{"ann", {.x = 12}}, Reset{.life = LifeId{1}},
                  PlayerWalked{"ann", {.x = 11}}}),
            "spawn #1");
  EXPECT_EQ(obey(), "despawn 101");
}

TEST_F(ZoneActor, TellsOfPresenceOnlyThoseThatWatchIt) {
  populate({{},
            {.name = "any", .proximity = PlayerIn::zone},
            {.name = "own", .when = {.player_flags = {"quest"}}}});
  EXPECT_EQ(tell({ann_at(0)}), "spawn any#1");
  EXPECT_EQ(told(), (Those{1, 2}));
  EXPECT_EQ(tell({ann_at(9)}), "");
  EXPECT_EQ(tell({ann_at(9, {"quest"})}), "spawn own#1");
  EXPECT_EQ(told(), Those{2});
  obey();
  EXPECT_EQ(tell({PlayerNews{.player = "ann"}}), "despawn 201, despawn 301");
}

TEST_F(ZoneActor, TellsOfTheClockOnlyThoseThatFollowIt) {
  populate({{}, {.name = "bats", .when = {.times = {"night"}}}});
  EXPECT_EQ(tell({first_clock.jumped_to(at(0), GameTime{std::chrono::hours{23}})}), "spawn bats#1");
  EXPECT_EQ(told(), Those{1});
}

TEST_F(ZoneActor, TellsOfTheClockThoseThatHaveYetToSayWhetherTheyFollowIt) {
  populate({{}});
  EXPECT_EQ(tell({assignment(2, {.definition = {.name = "bats", .when = {.times = {"night"}}}}),
                  first_clock.jumped_to(at(0), GameTime{std::chrono::hours{23}})}),
            "spawn bats#1");
}

TEST_F(ZoneActor, KeepsAnEarnedFlagAsADispatchUntilTheHomePartitionHasActedOnIt) {
  partition.last_dispatch = 4;
  populate({{.cleared_flag = "won"}});
  EXPECT_EQ(tell({kill(101)}), "ack 101, removed 101, set won");
  EXPECT_EQ(rows().only<DispatchRow>(),
            (DispatchRow{.number = 5, .dispatch = FlagWrite{.flag = "won"}}));
  tell({DispatchDone{.number = 5}});
  EXPECT_EQ(rows().only<DispatchRow>(), std::nullopt);
}

TEST_F(ZoneActor, InAnInstanceSetsAnEarnedFlagThereAlone) {
  partition.place.instance = InstanceId{3};
  populate({{.cleared_flag = "won"}, {.name = "next", .when = {.flags = {"won"}}}});
  EXPECT_EQ(tell({kill(101)}), "ack 101, removed 101, flag_changed +won, spawn next#1");
}

TEST_F(ZoneActor, BuriesASetThatHasCleared) {
  start({assignment(1, Plan::for_set({}))});
  obey();
  EXPECT_EQ(tell({kill(101), End{.request = awaited, .life = LifeId{1}}}),
            "ack 101, forget life 1, removed 101, spawn_set_cleared 1, set ended 1, answer false");
  EXPECT_TRUE(rows().all<LifeRow>().empty());
  EXPECT_TRUE(rows().all<SlotRow>().empty());
}

TEST_F(ZoneActor, SharesAnInventoryOutAndOrdersUnderItsEpoch) {
  populate({{.name = "kept"}, {.name = "lost"}});
  EXPECT_EQ(tell({Detach{}}), "");
  EXPECT_EQ(tell({Inventory{.attachment = same_world,
                            .live = {{.ticket = ticket(101), .entity = EntityId{101}}}}}),
            "restore lost#2");
  EXPECT_EQ(batches.at(0).orders.at(0).epoch, same_world.epoch);
  EXPECT_EQ(in_words(batches.at(0).index_updates), "owned 101, gone 201");
}

TEST_F(ZoneActor, WhenClosedEndsOnceItsEntitiesAreGoneAndClearsNoSet) {
  start({assignment(1, {}), assignment(2, Plan::for_set({}))});
  obey();
  EXPECT_EQ(tell({Close{}}), "despawn 101, despawn 201");
  EXPECT_EQ(obey(),
            "forget life 1, forget life 2, despawned 101 instance_closed, "
            "despawned 201 instance_closed, set ended 2, closed");
  EXPECT_TRUE(actors_named("zone").empty());
}

}  // namespace
}  // namespace populace::test
