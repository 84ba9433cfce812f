// Who owns an entity, the routing of what is said about it, and listings.

#include "tests/actors/support/registry_test.hpp"

namespace populace::test {
namespace {

class RegistryEntities : public RegistryTest {
 protected:
  /// Entities 101 and 102 are spawner 1's, and 103 is spawner 2's.
  RegistryEntities() {
    start();
    call(AddSpawner{{.name = "wolves", .zone = "forest", .count = 2}});
    call(AddSpawner{{.name = "bats", .zone = "cave"}});
    settle();
    messaged("spawner");
  }

  /// Starts a set of one, and answers the ticket of its order.
  Ticket order_one() {
    call(StartSpawnSet{{.name = "wave"}});
    return std::get<SpawnOrder>(world.take<Orders>().orders.at(0)).ticket;
  }
};

TEST_F(RegistryEntities, HaveAnOwnerUntilTheyAreRemovedOrDespawned) {
  EXPECT_EQ(owner_of(102), "1");
  EXPECT_EQ(owner_of(103), "2");
  EXPECT_EQ(owner_of(999), "null");
  kill(102);
  EXPECT_EQ(owner_of(102), "null");
  call(RemoveSpawner{"bats"});
  EXPECT_EQ(owner_of(103), "null");
  settle();
}

TEST_F(RegistryEntities, HaveTheirOwnerByTheTimeSpawnedIsDelivered) {
  std::optional<SpawnerId> answer;
  const auto listen = [&](caf::event_based_actor* self, const caf::actor& source) -> caf::behavior {
    self->send(source, Subscribe{.events = std::vector<std::string>{"spawned"}});
    return {[&, self](const Spawned& event) {
      self->request(*registry, caf::infinite, TryGetSpawnerOf{event.entity})
          .then([&](std::optional<SpawnerId> owner) { answer = owner; });
    }};
  };
  const Child game{system().spawn(listen, *registry)};
  call(AddSpawner{});
  settle();
  EXPECT_EQ(answer, SpawnerId{3});
}

TEST_F(RegistryEntities, AreRemovedByAMessageToTheirOwnerAloneWithOrWithoutATicket) {
  EXPECT_EQ(kill(103), "ack 103, removed 103");
  EXPECT_EQ(messaged("spawner"), std::vector{1});
  EXPECT_EQ(call(RemoveEntity{.entity = EntityId{101}, .defeated = false}), "null");
  EXPECT_EQ(settle(), "ack 101, removed 101 undefeated");
  EXPECT_EQ(messaged("spawner"), std::vector{0});
  run_until(30);
  EXPECT_EQ(obey(world), "spawn wolves#3, spawn bats#2");
  events();
}

TEST_F(RegistryEntities, ThatNobodyOwnsAreRemovedWithoutTroublingAnyOwner) {
  EXPECT_EQ(call(RemoveEntity{EntityId{999}}), "null");
  report(world, {RemoveEntity{.entity = EntityId{998}, .ticket = Ticket{}}});
  EXPECT_EQ(settle(), "ack 998");
  EXPECT_TRUE(messaged("spawner").empty());
}

TEST_F(RegistryEntities, MayBeRemovedByIdRightBehindTheirConfirmation) {
  report(world, {SpawnConfirmed{order_one(), EntityId{7}}, RemoveEntity{EntityId{7}}});
  EXPECT_EQ(events(), "spawned 7, removed 7, spawn_set_cleared 1");
  EXPECT_EQ(owner_of(7), "null");
  settle();
}

TEST_F(RegistryEntities, ThatReuseAnIdAreNotHitByLateNoticesOfTheOldOne) {
  const auto old = world.live.at(EntityId{103});
  kill(103);
  report(world, {SpawnConfirmed{order_one(), EntityId{103}}});
  EXPECT_EQ(events(), "spawned 103");
  report(world, {SpawnConfirmed{old, EntityId{103}},
                 RemoveEntity{.entity = EntityId{103}, .ticket = old}});
  for (const auto& orders : world.take_all<Orders>()) {
    for (const auto& order : orders.orders) {
      const auto* recall = std::get_if<RecallOrder>(&order);
      EXPECT_TRUE(recall == nullptr || recall->ticket == old);
    }
  }
  EXPECT_EQ(owner_of(103), "3");
}

TEST_F(RegistryEntities, AreReleasedOnce) {
  EXPECT_EQ(call(ReleaseEntity{EntityId{101}}), "true");
  EXPECT_EQ(call(ReleaseEntity{EntityId{101}}), "false");
  EXPECT_EQ(owner_of(101), "null");
  EXPECT_EQ(settle(), "hand over 101, released 101");
}

TEST_F(RegistryEntities, OfACancelledSetAreForgotten) {
  call(StartSpawnSet{{.name = "wave"}});
  settle();
  EXPECT_EQ(call(CancelSpawnSet{"wave"}), "true");
  EXPECT_EQ(call(CancelSpawnSet{"wave"}), "false");
  EXPECT_EQ(owner_of(104), "null");
  EXPECT_EQ(settle(), "hand over 104, forget life 3");
}

TEST_F(RegistryEntities, ConfirmedWithTheIdZeroCountAsDeclined) {
  report(world, {SpawnConfirmed{order_one(), EntityId{}}});
  EXPECT_EQ(events(), "placement_refused 1");
  EXPECT_TRUE(contains(logged(), "is 0"));
}

TEST_F(RegistryEntities, AreListedInPagesByZoneOrOwner) {
  const auto ids_in = [&](const ListEntities& query) {
    std::vector<std::uint64_t> ids;
    for (const auto& info : ask(query).entities) {
      ids.push_back(number(info.entity));
    }
    return ids;
  };
  using Ids = std::vector<std::uint64_t>;
  EXPECT_EQ(ids_in({.limit = 2}), (Ids{101, 102}));
  EXPECT_EQ(ask(ListEntities{.limit = 2}).next, EntityId{102});
  EXPECT_EQ(ask(ListEntities{.after = EntityId{102}, .limit = 1}),
            (EntityPage{.entities = {{EntityId{103}, SpawnerId{2}, "cave", {}, "", 0, 0, 0}}}));
  EXPECT_EQ(ids_in({.zone = "cave"}), Ids{103});
  EXPECT_EQ(ids_in({.spawner = "wolves"}), (Ids{101, 102}));
  EXPECT_EQ(call(ListEntities{.spawner = "nobody"}), "error not_found");
}

TEST_F(RegistryEntities, AreCountedInThePagesOfSpawners) {
  kill(101);
  const SpawnerInfo wolves{
      .spawner = SpawnerId{1}, .name = "wolves", .zone = "forest", .count = 2, .alive = 1};
  const SpawnerInfo bats{
      .spawner = SpawnerId{2}, .name = "bats", .zone = "cave", .count = 1, .alive = 1};
  EXPECT_EQ(ask(ListSpawners{.limit = 1}), (SpawnerPage{{wolves}, SpawnerId{1}}));
  EXPECT_EQ(ask(ListSpawners{.after = SpawnerId{1}, .limit = 1}), SpawnerPage{{bats}});
  EXPECT_EQ(ask(ListSpawners{.zone = "forest", .limit = 1}), SpawnerPage{{wolves}});
  EXPECT_EQ(
      ask(GetStatus{}).zones.at(1),
      (ZoneStatus{.zone = "forest", .attached = true, .spawners = 1, .target = 2, .alive = 1}));
}

}  // namespace
}  // namespace populace::test
