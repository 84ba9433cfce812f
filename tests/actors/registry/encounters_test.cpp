#include "tests/actors/support/registry_test.hpp"
#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

class RegistryEncounters : public RegistryTest {
 protected:
  RegistryEncounters() { start(); }

  std::string begin_raid() {
    call(AddEncounter{raid});
    call(SetFlag{"war"});
    return settle();
  }

  EncounterDefinition raid{.name = "raid",
                           .when = {.flags = {"war"}},
                           .cleared_flag = "safe",
                           .waves = {{}, {.delay_seconds = 20}}};
};

TEST_F(RegistryEncounters, RunTheirWavesAsSetsThroughRestarts) {
  EXPECT_EQ(begin_raid(), "spawn raid/1#1, flag_changed +war, wave_started 1, spawned 101");
  restart_at(5);
  EXPECT_EQ(kill(101), "ack 101, forget life 2, removed 101, spawn_set_cleared 1");
  restart_at(10);
  run_until(24.999);
  EXPECT_EQ(settle(), "");
  run_until(25);
  EXPECT_EQ(settle(), "spawn raid/2#1, wave_started 2, spawned 102");
  EXPECT_TRUE(contains(kill(102), "encounter_cleared raid, flag_changed +safe"));
  restart_at(30);
  EXPECT_EQ(settle(), "");
}

TEST_F(RegistryEncounters, FailAtAClosingAndMayBeginAgainBeforeTheSetIsGone) {
  begin_raid();
  call(SetFlag{.flag = "war", .value = false});
  call(SetFlag{"war"});
  EXPECT_EQ(events(), "flag_changed -war, encounter_failed 1, flag_changed +war, wave_started 1");
  EXPECT_EQ(settle(),
            "despawn 101, spawn raid/1#1, forget life 2, despawned 101 closed, spawned 102");
}

TEST_F(RegistryEncounters, FailWhenTheirSetIsCancelled) {
  begin_raid();
  EXPECT_EQ(call(CancelSpawnSet{"raid/1"}), "true");
  EXPECT_EQ(settle(),
            "despawn 101, forget life 2, despawned 101 spawner_removed, encounter_failed 1");
}

TEST_F(RegistryEncounters, ChangeFromTheirNextWave) {
  begin_raid();
  raid.waves = {{.total = 5}, {.kind = "troll"}};
  EXPECT_EQ(call(AddEncounter{raid}), "1");
  EXPECT_EQ(settle(), "");
  kill(101);
  EXPECT_EQ(spawned.back().kind, "troll");
}

TEST_F(RegistryEncounters, HoldTheirWavesNamesUntilTheyAreRemovedWithTheirSet) {
  begin_raid();
  EXPECT_EQ(call(AddSpawner{{.name = "raid/2"}}), "error name_taken");
  EXPECT_EQ(call(RemoveEncounter{"raid"}), "true");
  obey(world);
  EXPECT_EQ(events(), "despawned 101 spawner_removed");
  EXPECT_EQ(call(AddSpawner{{.name = "raid/2", .count = 0}}), "3");
}

}  // namespace
}  // namespace populace::test
