#include <gtest/gtest.h>
#include <populace/world_link.hpp>
#include <stdexcept>

#include "tests/service/rig.hpp"

namespace populace::test {
namespace {

using Heard = std::vector<Notice>;
constexpr EntityId first_entity{1};

Ticket ticket(std::uint32_t slot, std::uint64_t generation) {
  return {PartitionId{3}, LifeId{4}, SlotIndex{slot}, Generation{generation}, RunId{1}};
}

AttachRequest request(std::uint64_t run, std::uint64_t epoch) { return {RunId{run}, Epoch{epoch}}; }

class AttachedLink : public testing::Test {
 protected:
  AttachedLink() { attach(1, 1); }

  Attach attach(std::uint64_t run, std::uint64_t asked) {
    auto answer = link.attach(request(run, asked)).value();
    epoch = answer.epoch;
    return answer;
  }
  Heard report() { return link.take_report().value_or(WorldReport{}).notices; }
  Heard obey(std::vector<Order> orders) {
    link.carry_out({.epoch = epoch, .orders = std::move(orders)});
    return report();
  }

  const Ticket a = ticket(0, 1);
  const Ticket b = ticket(1, 2);
  Time now = dawn;
  Epoch epoch{};
  FakeWorld world;
  WorldLink link{world, {.incarnation = Incarnation{9}, .clock = [this] { return now; }}};
};

TEST_F(AttachedLink, ARepeatedOrderIsConfirmedAgainWithoutSpawning) {
  const Heard confirmed{SpawnConfirmed{a, first_entity}};
  EXPECT_EQ(obey({SpawnOrder{a}}), confirmed);
  EXPECT_EQ(obey({SpawnOrder{a}}), confirmed);
  EXPECT_EQ(world.orders.size(), 1);
  EXPECT_FALSE(link.take_report());
}

TEST_F(AttachedLink, ALowerGenerationSpawnsNothing) {
  obey({SpawnOrder{ticket(0, 5)}});
  EXPECT_EQ(obey({SpawnOrder{a}}), Heard{SpawnDeclined{a}});
  EXPECT_EQ(world.orders.size(), 1);
}

TEST_F(AttachedLink, ADeclinedOrderStaysDeclinedAndEntityZeroDeclines) {
  world.on_spawn = [](const auto&, auto& made) { made.reset(); };
  EXPECT_EQ(obey({SpawnOrder{a}}), Heard{SpawnDeclined{a}});
  world.on_spawn = [](const auto&, auto& made) { made = NewEntity{}; };
  EXPECT_EQ(obey({SpawnOrder{a}, SpawnOrder{b}}), (Heard{SpawnDeclined{a}, SpawnDeclined{b}}));
  EXPECT_EQ(world.orders.size(), 2);
}

TEST_F(AttachedLink, TheSameSlotOfAnotherRunIsAnotherTicket) {
  auto of_a_fresh_state = a;
  of_a_fresh_state.run = RunId{2};
  obey({SpawnOrder{a}, SpawnOrder{of_a_fresh_state}});
  EXPECT_EQ(world.alive.size(), 2);
}

TEST_F(AttachedLink, ARepeatedOrderForAnEntityThatDiedIsAnsweredWithItsRemoval) {
  obey({SpawnOrder{a}});
  link.remove_entity(first_entity, false);
  report();
  EXPECT_EQ(obey({SpawnOrder{a}}), (Heard{RemoveEntity{first_entity, false, a}}));
}

TEST_F(AttachedLink, ARemovalIsRepeatedWithItsAgeUntilItIsAcknowledged) {
  obey({SpawnOrder{a}});
  link.remove_entity(first_entity);
  now += 1s;
  EXPECT_EQ(report(), (Heard{RemoveEntity{first_entity, true, a, 1}}));
  now += 3999ms;
  EXPECT_EQ(report(), Heard{});
  now += 1ms;
  EXPECT_EQ(report(), (Heard{RemoveEntity{first_entity, true, a, 5}}));
  obey({RemovalAcknowledged{a, first_entity}});
  now += 1h;
  EXPECT_EQ(report(), Heard{});
}

TEST_F(AttachedLink, ARepeatedRecallDespawnsOnceAndSparesAnEntityThatReusesTheId) {
  world.on_despawn = [&](EntityId entity) { link.remove_entity(entity); };
  obey({SpawnOrder{a}});
  EXPECT_EQ(obey({RecallOrder{a, first_entity}}), Heard{RecallDone{a}});
  world.next_id = 1;
  obey({SpawnOrder{b}});
  EXPECT_EQ(obey({RecallOrder{a, first_entity}}), Heard{RecallDone{a}});
  EXPECT_EQ(world.despawned.size(), 1);
}

TEST_F(AttachedLink, AKillThatBeatsARecallIsReportedFirst) {
  obey({SpawnOrder{a}});
  link.remove_entity(first_entity);
  report();
  EXPECT_EQ(obey({RecallOrder{a, first_entity}}),
            (Heard{RemoveEntity{first_entity, true, a}, RecallDone{a}}));
  EXPECT_TRUE(world.despawned.empty());
}

TEST_F(AttachedLink, AReleasedEntityGivesUpItsTicketForGood) {
  obey({SpawnOrder{a}, RecallOrder{a, first_entity, false}, RecallOrder{a, first_entity, true}});
  EXPECT_TRUE(world.despawned.empty());
  EXPECT_TRUE(attach(1, 2).live.empty());
  link.remove_entity(first_entity);
  EXPECT_EQ(report(), (Heard{RemoveEntity{first_entity, true, Ticket{}}}));
}

TEST_F(AttachedLink, AReusedIdIsConfirmedOnlyBehindTheRemovalOfItsLastBearer) {
  obey({SpawnOrder{a}});
  link.remove_entity(first_entity);
  report();  // and lost
  world.next_id = 1;
  const Heard in_order{RemoveEntity{first_entity, true, a}, SpawnConfirmed{b, first_entity}};
  EXPECT_EQ(obey({SpawnOrder{b}}), in_order);
  EXPECT_EQ(obey({SpawnOrder{b}}), in_order);
}

TEST_F(AttachedLink, AnIdThatIsGivenOutAgainEndsItsFirstEntityWithoutADefeat) {
  obey({SpawnOrder{a}});
  world.next_id = 1;
  EXPECT_EQ(obey({SpawnOrder{b}}).front(), (Notice{RemoveEntity{first_entity, false, a}}));
  EXPECT_EQ(attach(1, 2).live, (std::vector{SpawnConfirmed{b, first_entity}}));
}

TEST_F(AttachedLink, WhatTheGameSaysFromWithinSpawnFollowsTheConfirmation) {
  world.on_spawn = [&](const auto&, auto& made) {
    link.update_entity({.entity = made->entity, .x = 4});
    link.remove_entity(made->entity);
  };
  EXPECT_EQ(obey({SpawnOrder{a}}), (Heard{SpawnConfirmed{a, first_entity},
                                          UpdateEntity{.entity = first_entity, .x = 4, .ticket = a},
                                          RemoveEntity{first_entity, true, a}}));
}

TEST_F(AttachedLink, AnUpdateOfAnEntityWithoutATicketIsDropped) {
  link.update_entity({.entity = first_entity, .x = 4});
  EXPECT_FALSE(link.take_report());
}

TEST_F(AttachedLink, AnOrderThatArrivesAfterItsOwnerEndedSpawnsNothing) {
  const OwnerEnded ended{a.partition, a.life};
  obey({SpawnOrder{a}, RecallOrder{a, first_entity}, ended});
  now += 1min;
  obey({ended, SpawnOrder{a}});
  EXPECT_TRUE(world.alive.empty());
}

TEST_F(AttachedLink, TheGenerationsOfAnOwnerThatEndedLongAgoAreForgotten) {
  obey({SpawnOrder{a}, RecallOrder{a, first_entity}, OwnerEnded{a.partition, a.life}});
  now += 1h;
  obey({OwnerEnded{a.partition, LifeId{5}}, SpawnOrder{a}});
  EXPECT_EQ(world.orders.size(), 2);
}

TEST_F(AttachedLink, AnAttachListsAllThatTheWorldHolds) {
  world.on_spawn = [](const auto&, auto& made) { made->adjusted = Pose{.y = 2}; };
  world.open_instances = {{"crypt", InstanceId{7}}};
  world.online = {{.player = "ann"}};
  obey({SpawnOrder{a}, SpawnOrder{b}});
  link.remove_entity(first_entity);
  now += 2s;
  EXPECT_EQ(attach(1, 2), (Attach{.request = request(1, 2),
                                  .incarnation = Incarnation{9},
                                  .epoch = Epoch{2},
                                  .live = {{b, EntityId{2}, Pose{.y = 2}}},
                                  .removals = {{first_entity, true, a, 2}},
                                  .instances = world.open_instances,
                                  .players = world.online}));
  EXPECT_FALSE(link.take_report());
}

TEST_F(AttachedLink, OrdersAndRequestsOfAnOlderEpochAreIgnored) {
  attach(1, 5);
  link.carry_out({.epoch = Epoch{1}, .orders = {SpawnOrder{a}}});
  EXPECT_TRUE(world.orders.empty());
  EXPECT_FALSE(link.attach(request(1, 4)));
  EXPECT_EQ(attach(1, 5).epoch, Epoch{5});
}

TEST_F(AttachedLink, TheEpochRisesAlsoForAServiceThatStartsFromOlderState) {
  attach(1, 5);
  EXPECT_EQ(attach(2, 1).epoch, Epoch{6});
}

TEST_F(AttachedLink, ARunIsShutOutOnceAnotherHasSentOrders) {
  attach(2, 2);
  obey({SpawnOrder{a}});
  EXPECT_FALSE(link.attach(request(1, 9)));
}

TEST_F(AttachedLink, ALateRequestOfARunThatHasEndedDoesNotShutOutTheOneThatLives) {
  attach(3, 3);
  attach(2, 2);
  link.carry_out({.epoch = Epoch{3}, .orders = {SpawnOrder{a}}});
  EXPECT_EQ(link.take_report(), (WorldReport{.incarnation = Incarnation{9}, .epoch = Epoch{4}}));
  attach(3, 5);
  EXPECT_EQ(obey({SpawnOrder{a}}), (Heard{SpawnConfirmed{a, first_entity}}));
}

TEST_F(AttachedLink, ASpawnThatThrowsDeclinesAndTheOtherOrdersAreCarriedOut) {
  world.on_spawn = [&](const SpawnOrder& order, auto&) {
    if (order.ticket == a) {
      throw std::runtime_error{"no such model"};
    }
  };
  EXPECT_THROW(obey({SpawnOrder{a}, SpawnOrder{b}}), std::runtime_error);
  EXPECT_EQ(report(), (Heard{SpawnDeclined{a}, SpawnConfirmed{b, EntityId{2}}}));
}

TEST_F(AttachedLink, ADespawnThatThrowsIsNotAcknowledged) {
  obey({SpawnOrder{a}});
  world.on_despawn = [](EntityId) { throw std::runtime_error{"busy"}; };
  EXPECT_THROW(obey({RecallOrder{a, first_entity}}), std::runtime_error);
  EXPECT_EQ(report(), Heard{});
  world.on_despawn = {};
  EXPECT_EQ(obey({RecallOrder{a, first_entity}}), Heard{RecallDone{a}});
  EXPECT_TRUE(world.alive.empty());
}

TEST(UnattachedLink, ObeysAndReportsNothingAndIsAnIncarnationOfItsOwn) {
  FakeWorld world;
  WorldLink link{world};
  link.remove_entity(first_entity);
  link.carry_out({.epoch = Epoch{}, .orders = {SpawnOrder{ticket(0, 1)}}});
  EXPECT_TRUE(world.orders.empty());
  EXPECT_FALSE(link.take_report());
  EXPECT_NE(link.attach(request(1, 1))->incarnation,
            WorldLink{world}.attach(request(1, 1))->incarnation);
}

}  // namespace
}  // namespace populace::test
