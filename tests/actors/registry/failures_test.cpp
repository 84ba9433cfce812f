// Actors and stores that fail.

#include "tests/actors/support/registry_test.hpp"

namespace populace::test {
namespace {

class RegistrySurvives : public RegistryTest {
 protected:
  RegistrySurvives() {
    start({.populations = {{.name = "wolves", .zone = "forest", .count = 2}},
           .bosses = {{.name = "walker", .lairs = {{.name = "den", .zone = "forest"}}}},
           .garrisons = {{.name = "g", .amount = 5.0, .kinds = {{.kind = "rifle"}}}}});
    settle();
  }

  void crash_the(const std::string& name) { crash(actors_named(name).at(0)); }
};

TEST_F(RegistrySurvives, AZoneThatFailsWithItsEntitiesTimersAndPlayers) {
  call(AddSpawner{{.name = "shy", .zone = "forest", .proximity = PlayerIn::zone}});
  call(MovePlayer{.player = "ann", .zone = "forest"});
  kill(101);
  crash_the("zone");
  EXPECT_TRUE(contains(logged(), R"(restarting zone "forest")"));
  run_until(1);
  attach(world);
  EXPECT_EQ(settle(), "");
  EXPECT_EQ(owner_of(102), "1");
  run_until(30);
  EXPECT_EQ(settle(), "spawn wolves#3, spawned 104");
}

TEST_F(RegistrySurvives, CommandsForAZoneThatIsDown) {
  crash_the("zone");
  logged();
  call(AddSpawner{{.name = "bats", .zone = "forest"}});
  call(RemoveSpawner{"wolves"});
  send(client, *registry, Call{.command = Explain{"bats"}});
  run_until(1);
  EXPECT_EQ(std::get<Explanation>(client.take<Reply>().outcome).reasons,
            std::vector<std::string>{"No world is attached to its zone."});
  attach(world);
  EXPECT_EQ(obey(world), "despawn 101, despawn 102, spawn bats#1, forget life 1");
  events();
}

TEST_F(RegistrySurvives, ABossThatFails) {
  call(AdvanceBoss{"walker"});
  call(RaiseBossPower{"walker"});
  crash_the("boss");
  EXPECT_EQ(ask(GetBoss{"walker"}), (BossStatus{.days_to_spawn = 9, .power = 2, .lair = "den"}));
}

TEST_F(RegistrySurvives, AClockThatFails) {
  call(SetTime{"11:00"});
  crash_the("clock");
  EXPECT_EQ(ask(GetClock{}).time, "11:00");
  run_until(60);
  EXPECT_EQ(events(), "phase_changed afternoon");
}

TEST_F(RegistrySurvives, AGeneratorThatFailsWithItsJobs) {
  call(EnqueueGeneration{.garrison = "g", .auto_spawn = false});
  crash_the("generator");
  EXPECT_EQ(call(GetJob{JobId{1}}), "error unavailable");
  run_until(1);
  EXPECT_EQ(events(), "job_started 1, job_completed 1");
}

TEST_F(RegistrySurvives, AStoreThatFailsAndAcknowledgesNothingUntilItWorks) {
  store->failing = true;
  send(client, *registry, Call{.command = AddSpawner{{.name = "bats"}}});
  EXPECT_TRUE(client.idle());
  EXPECT_TRUE(contains(logged(), "the disk is full"));
  EXPECT_EQ(call(AddSpawner{}, "again"), "error unavailable");
  EXPECT_EQ(ask(GetStatus{}).store_error, "the disk is full");
  EXPECT_EQ(owner_of(101), "1");
  send_anonymously(*registry, Call{.command = SetFlag{"kept"}, .request_id = "unawaited"});
  run_until(10);
  EXPECT_TRUE(world.idle());

  store->failing = false;
  run_until(11);
  EXPECT_TRUE(contains(logged(), "works again"));
  EXPECT_EQ(in_words(client.take<Reply>().outcome), "3");
  attach(world);
  EXPECT_EQ(settle(), "spawn bats#1, flag_changed +kept, spawned 103");
  EXPECT_EQ(call(GetFlags{}), R"(["kept"])");
  EXPECT_EQ(call(AddSpawner{{.count = 0}}, "again"), "4");
}

TEST_F(RegistrySurvives, AZoneThatWaitsForTheStoreAndCountsTimersFromTheKills) {
  crash_the("zone");
  kill(101);
  store->failing = true;
  send_anonymously(*registry, SetFlag{"needs a commit"});
  run();
  run_until(10);
  kill(102);
  run_until(20);
  store->failing = false;
  run_until(21);
  logged();
  world.take_all<AttachRequest>();
  connect(world);
  EXPECT_EQ(settle(), "flag_changed +needs a commit, removed 101, removed 102");
  run_until(30);
  EXPECT_EQ(settle(), "spawn wolves#3, spawned 103");
  run_until(40);
  EXPECT_EQ(settle(), "spawn wolves#4, spawned 104");
}

TEST_F(RegistrySurvives, NotItsCommitterAndTakesEveryActorWithIt) {
  crash_the("committer");
  EXPECT_TRUE(contains(logged(), "the registry actor stops"));
  for (const auto* name : {"registry", "ticker", "clock", "generator", "boss", "zone", "spawner"}) {
    EXPECT_TRUE(actors_named(name).empty()) << name;
  }
}

}  // namespace
}  // namespace populace::test
