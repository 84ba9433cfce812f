#include "tests/actors/support/registry_test.hpp"
#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

class KeptInstances : public RegistryTest {
 protected:
  /// Leaves the crypt with one guard alive and one waiting until second 30.
  void visit() {
    start(file);
    enter();
    kill(101);
    call(SetFlag{.flag = "door", .zone = "crypt", .instance = id});
    events();
  }

  std::string enter() {
    call(ActivateInstance{"crypt", id});
    return settle();
  }

  std::string leave(std::optional<double> keep_seconds = 100) {
    call(DeactivateInstance{"crypt", id, keep_seconds});
    return settle();
  }

  std::string flags() { return call(GetFlags{.zone = "crypt", .instance = id}); }

  const InstanceId id{3};
  ApplyWorld file{.populations = {{.name = "guard",
                                   .zone = "crypt",
                                   .instance_template = true,
                                   .count = 2,
                                   .reset_on = "weekly"}}};
};

TEST_F(KeptInstances, HaveNoActorsAndGoOnFromTheirRows) {
  visit();
  EXPECT_EQ(leave(), "despawn 102, despawned 102 instance_closed");
  EXPECT_TRUE(actors_named("spawner").empty());
  restart_at(20, file);
  EXPECT_EQ(flags(), "error inactive_instance");
  EXPECT_EQ(enter(), "restore guard#3, spawned 103");
  EXPECT_EQ(flags(), R"(["door"])");
  run_until(30);
  EXPECT_EQ(settle(), "spawn guard#4, spawned 104");
}

TEST_F(KeptInstances, CountARateThatCameAndWentMeanwhile) {
  visit();
  leave();
  call(SetRespawnRate{.rate = 2, .for_seconds = 5});
  run_until(10);
  call(SetRespawnRate{.rate = 3, .zone = "elsewhere"});
  enter();
  EXPECT_EQ(ask(Explain{"guard", "crypt", id}).next_spawn_seconds, 30 - (2 * 5) - 5);
}

TEST_F(KeptInstances, ComeBackBeforeTheWorldHasAnsweredTheirDespawns) {
  visit();
  call(DeactivateInstance{"crypt", id, 100});
  call(ActivateInstance{"crypt", id});
  EXPECT_EQ(settle(), "despawn 102, restore guard#3, despawned 102 instance_closed, spawned 103");
}

TEST_F(KeptInstances, AreResetForARiseThatTheyHaveMissed) {
  visit();
  leave();
  call(SetFlag{.flag = "weekly", .for_seconds = 1});
  run_until(5);
  EXPECT_TRUE(contains(enter(), "spawn guard#3, spawn guard#4"));
}

TEST_F(KeptInstances, ForgetWhatAnUpdateHasStoppedKeepingWhileItIsClosed) {
  file.populations[0].when.unless = {"door"};
  file.populations[0].on_close = OnClose::keep;
  visit();
  leave();
  file.populations[0].on_close = OnClose::despawn;
  call(file);
  EXPECT_EQ(enter(), "");
  EXPECT_EQ(ask(Explain{"guard", "crypt", id}).remembered, 0);
}

TEST_F(KeptInstances, AreForgottenAfterTheirTime) {
  visit();
  leave(10);
  run_until(10);
  EXPECT_TRUE(contains(enter(), "spawn guard#1, spawn guard#2"));
  EXPECT_EQ(flags(), "[]");
}

TEST_F(KeptInstances, AreForgottenByAPlainDeactivation) {
  visit();
  leave();
  leave(std::nullopt);
  EXPECT_TRUE(contains(enter(), "spawn guard#1, spawn guard#2"));
}

TEST_F(KeptInstances, AreNotKeptAnewOnceTheirTimeIsUp) {
  visit();
  leave();
  time().advance_to(at(100));  // and the command comes before the alarm
  leave();
  EXPECT_TRUE(contains(enter(), "spawn guard#1, spawn guard#2"));
}

TEST_F(KeptInstances, DoNotFailAnEncounterWhoseActorWasDownAsTheyClosed) {
  start({.encounters = {
             {{.name = "raid", .zone = "crypt", .instance_template = true, .waves = {{}}}}}});
  enter();
  crash_each_new("spawner", 2);
  crash(actors_named("spawner").at(0));
  EXPECT_TRUE(actors_named("spawner").empty());
  EXPECT_EQ(leave(), "despawn 101, forget life 2, despawned 101 instance_closed");
  run_until(50);
  EXPECT_EQ(settle(), "");
  EXPECT_EQ(enter(), "spawn raid/1#1, wave_started 1, spawned 102");
  logged();
}

TEST_F(KeptInstances, BeginAnInterruptedEncounterAgainButNoFinishedOne) {
  start({.encounters = {
             {{.name = "raid", .zone = "crypt", .instance_template = true, .waves = {{}, {}}}}}});
  enter();
  kill(101);
  EXPECT_EQ(leave(), "despawn 102, forget life 3, despawned 102 instance_closed");
  EXPECT_EQ(enter(), "spawn raid/1#1, wave_started 1, spawned 103");
  kill(103);
  EXPECT_TRUE(contains(kill(104), "encounter_cleared raid"));
  leave();
  EXPECT_EQ(enter(), "");
}

}  // namespace
}  // namespace populace::test
