// Attaching, epochs and strays.

#include "tests/actors/support/registry_test.hpp"

namespace populace::test {
namespace {

class RegistryWorlds : public RegistryTest {
 protected:
  RegistryWorlds() {
    other.incarnation = Incarnation{2};
    launch(file);
  }

  const ApplyWorld file{
      .populations = {{.name = "wolves", .zone = "forest"}, {.name = "bats", .zone = "cave"}}};
  WorldProbe other{system()};
};

TEST_F(RegistryWorlds, AreAskedToAttachUntilTheyDoAndGetNoOrderBefore) {
  send(world, *registry, ConnectWorld{});
  const auto first = world.take<AttachRequest>();
  run_until(5);
  attach(world);
  EXPECT_EQ(world.epoch, first.epoch);
  EXPECT_EQ(settle(), "spawn wolves#1, spawn bats#1, spawned 101, spawned 102");
  run_until(100);
}

TEST_F(RegistryWorlds, GetTheOrdersOfTheirOwnZonesAlone) {
  connect(world, {.zones = std::vector<std::string>{"forest"}});
  EXPECT_EQ(settle(), "spawn wolves#1, spawned 101");
  EXPECT_FALSE(ask(GetStatus{}).zones.at(0).attached);
  connect(other, {.zones = std::vector<std::string>{"cave"}});
  EXPECT_EQ(obey(other), "spawn bats#1");
  EXPECT_EQ(events(), "spawned 102");

  report(other, {RemoveEntity{.entity = EntityId{101}, .ticket = world.live.at(EntityId{101})}});
  EXPECT_EQ(obey(other), "ack 101");
  EXPECT_EQ(owner_of(101), "1");
}

TEST_F(RegistryWorlds, DetachTheWorldWhoseZonesTheyTakeAndItsReportsAreIgnored) {
  connect(world);
  settle();
  connect(other);
  EXPECT_EQ(world.take<Detached>().reason, "another world has taken its zones");
  EXPECT_TRUE(contains(logged(), "a world is detached"));
  EXPECT_GT(other.epoch, world.epoch);
  EXPECT_EQ(obey(other), "restore wolves#2, restore bats#2");
  events();
  EXPECT_EQ(kill(101), "");
  EXPECT_EQ(owner_of(101), "null");
  EXPECT_EQ(owner_of(103), "1");
}

TEST_F(RegistryWorlds, ThatAreAheadSetTheEpoch) {
  send(world, *registry, ConnectWorld{});
  attach(world, {.epoch = Epoch{50}});
  EXPECT_EQ(obey(world), "spawn wolves#1, spawn bats#1");
  events();
  start(file);
  EXPECT_EQ(world.epoch, Epoch{51});
}

TEST_F(RegistryWorlds, OfAnotherProtocolVersionAreTurnedAway) {
  send(world, *registry, ConnectWorld{});
  attach(world, {.protocol = 99});
  EXPECT_TRUE(contains(world.take<Detached>().reason, "version 99"));
  EXPECT_TRUE(contains(logged(), "version 99"));
  run_until(100);
}

TEST_F(RegistryWorlds, AreNotAttachedByTheAnswerToAnOlderRequest) {
  send(world, *registry, ConnectWorld{});
  const auto old = world.take<AttachRequest>();
  send(world, *registry, ConnectWorld{});
  send(world, *registry, Attach{.request = old, .epoch = old.epoch});
  EXPECT_GT(world.take<AttachRequest>().epoch, old.epoch);
}

TEST_F(RegistryWorlds, MustDespawnTheirStraysBeforeAnythingIsRefilled) {
  world.live = {{EntityId{7}, {.partition = PartitionId{99}}},
                {EntityId{8}, {.partition = PartitionId{3}, .life = LifeId{1}, .run = RunId{5}}}};
  connect(world);
  EXPECT_EQ(in_words(world.take_all<Orders>()), "despawn 7, despawn 8");
  report(world, {RecallDone{world.live.at(EntityId{7})}});
  run_until(5);
  EXPECT_EQ(settle(), "despawn 8, spawn wolves#1, spawn bats#1, spawned 101, spawned 102");
}

TEST_F(RegistryWorlds, GetOrdersBesideASpawnerThatKeepsFailingAndThatOneAttachesOnceItWorks) {
  connect(world);
  settle();
  launch(file);
  call(AddSpawner{{.name = "deer", .zone = "forest"}});
  const auto wolves = actors_named("spawner").at(0);
  send(world, *registry, ConnectWorld{});
  crash_each_new("spawner", 1000);
  crash(wolves);
  attach(world);
  EXPECT_EQ(settle(), "spawn deer#1, spawned 103");
  run_until(60);
  crash_each_new("spawner", 0);
  run_until(70);
  EXPECT_TRUE(contains(logged(), "restarting spawner 1"));
  EXPECT_EQ(kill(101), "ack 101, removed 101");
  run_until(100);
  EXPECT_EQ(settle(), "spawn wolves#2, spawned 104");
}

TEST_F(RegistryWorlds, ThatComeBackWithAStrayOfThisRunHoldUpItsZoneAlone) {
  connect(world);
  settle();
  world.live.erase(EntityId{102});
  const auto wolf = world.live.at(EntityId{101});
  kill(101);
  world.live.emplace(EntityId{101}, wolf);
  run_until(29);
  send(world, *registry, ConnectWorld{});
  run_until(30);
  attach(world);
  EXPECT_EQ(in_words(world.take_all<Orders>()), "restore bats#2, despawn 101");
  report(world, {RecallDone{wolf}});
  EXPECT_EQ(in_words(world.take_all<Orders>()), "spawn wolves#2");
  events();
}

TEST_F(RegistryWorlds, KeepTheirEntitiesThroughARestartOfTheServiceAndReportWhatDiedMeanwhile) {
  connect(world);
  settle();
  const auto dead = world.live.extract(EntityId{102});
  run_until(20);
  launch(file);
  send(world, *registry, ConnectWorld{});
  attach(world, {.removals = {{.entity = dead.key(), .ticket = dead.mapped(), .seconds_ago = 15}}});
  EXPECT_EQ(settle(), "ack 102, removed 102");
  EXPECT_EQ(owner_of(101), "1");
  run_until(35);
  EXPECT_EQ(settle(), "spawn bats#2, spawned 103");
}

TEST_F(RegistryWorlds, OfANewIncarnationEndWhatWasUnnamedAndWhereThePlayersWere) {
  connect(world);
  call(AddSpawner{{.zone = "forest"}});
  call(AddSpawner{{.name = "shy", .zone = "forest", .proximity = PlayerIn::zone}});
  call(MovePlayer{.player = "ann", .zone = "forest"});
  settle();
  world.incarnation = Incarnation{2};
  world.live.clear();
  send(world, *registry, ConnectWorld{});
  EXPECT_EQ(call(AddSpawner{{.zone = "forest", .count = 0}}), "5");
  attach(world);
  EXPECT_EQ(obey(world), "forget life 3, restore wolves#2, restore bats#2");
  events();
  EXPECT_EQ(call(RemoveSpawner{SpawnerId{3}}), "false");
  EXPECT_EQ(ask(Explain{SpawnerId{5}}).alive, 0);
  EXPECT_EQ(ask(Explain{"shy"}).remembered, 1);
}

TEST_F(RegistryWorlds, HaveNoStrayWhenARemovalOvertakesTheAttachThatListsItsEntity) {
  connect(world);
  settle();
  send(world, *registry, ConnectWorld{});
  world.epoch = Epoch{number(world.epoch) + 1};
  report(world, {RemoveEntity{.entity = EntityId{101}, .ticket = world.live.at(EntityId{101})}});
  attach(world);
  EXPECT_EQ(settle(), "");
  EXPECT_EQ(kill(101), "ack 101, removed 101");
}

TEST_F(RegistryWorlds, BringTheirInstancesAndPlayers) {
  call(ApplyWorld{.populations = {{.name = "shy",
                                   .zone = "crypt",
                                   .instance_template = true,
                                   .proximity = PlayerIn::zone}}});
  call(ActivateInstance{"crypt", InstanceId{1}});
  send(world, *registry, ConnectWorld{});
  attach(world, {.instances = std::vector<InstanceRef>{{"crypt", InstanceId{2}}},
                 .players = {{.player = "ann", .zone = "crypt", .instance = InstanceId{2}}}});
  EXPECT_EQ(settle(), "spawn shy#1, spawned 101");
  EXPECT_EQ(spawned.at(0).instance, InstanceId{2});
  EXPECT_EQ(call(Explain{.spawner = "shy", .instance = InstanceId{1}}), "error inactive_instance");
}

TEST_F(RegistryWorlds, ThatHaveEndedLeaveTheirZonesUnattached) {
  connect(world);
  settle();
  crash(*world);
  EXPECT_EQ(ask(Explain{"wolves"}).reasons,
            std::vector<std::string>{"No world is attached to its zone."});
}

}  // namespace
}  // namespace populace::test
