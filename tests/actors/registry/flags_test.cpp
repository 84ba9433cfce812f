#include "tests/actors/support/registry_test.hpp"
#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

class RegistryFlags : public RegistryTest {
 protected:
  /// The second boss appears once the first is down, and both are reset on "weekly".
  static ApplyWorld dungeon(bool instanced) {
    const SpawnerDefinition first{.name = "first",
                                  .zone = "crypt",
                                  .instance_template = instanced,
                                  .respawn = RespawnAt::never,
                                  .cleared_flag = "won",
                                  .reset_on = "weekly"};
    auto second = first;
    second.name = "second";
    second.when.flags = {"won"};
    second.cleared_flag = "done";
    return {.populations = {second, first}};
  }

  void clear_both_and_reset() {
    settle();
    kill(101);
    kill(102);
    call(SetFlag{"weekly"});
  }
};

TEST_F(RegistryFlags, ClearThemselvesInEveryScopeThroughARestart) {
  start();
  call(SetFlag{.flag = "w", .for_seconds = 10});
  call(SetFlag{.flag = "z", .zone = "crypt", .for_seconds = 20});
  call(SetFlag{.flag = "p", .player = "ann", .for_seconds = 30});
  call(SetFlag{.flag = "stays", .for_seconds = 5});
  call(SetFlag{"stays"});
  EXPECT_EQ(events(), "flag_changed +w, flag_changed +z, flag_changed +p, flag_changed +stays");
  restart_at(15);
  EXPECT_EQ(events(), "flag_changed -w");
  run_until(29.999);
  EXPECT_EQ(events(), "flag_changed -z");
  run_until(30);
  EXPECT_EQ(events(), "flag_changed -p");
}

TEST_F(RegistryFlags, ResetAZonesChainAsOneStep) {
  start(dungeon(false));
  clear_both_and_reset();
  EXPECT_EQ(obey(world), "spawn first#2");
  EXPECT_TRUE(contains(events(), "flag_changed -done, flag_changed -won"));
}

TEST_F(RegistryFlags, ResetAnInstancesChainAsOneStep) {
  start(dungeon(true));
  call(ActivateInstance{"crypt", InstanceId{3}});
  clear_both_and_reset();
  EXPECT_EQ(obey(world), "spawn first#2");
  EXPECT_TRUE(contains(events(), "flag_changed -done, flag_changed -won"));
}

TEST_F(RegistryFlags, HoldTrashBackWhileItsBossIsDown) {
  start({.populations = {
             {.name = "boss", .respawn_seconds = 50, .down_flag = "down"},
             {.name = "trash", .when = {.unless = {"down"}}, .on_close = OnClose::keep}}});
  settle();
  kill(entity_of("boss"));
  kill(entity_of("trash"));
  run_until(49);
  EXPECT_EQ(settle(), "");
  run_until(50);
  EXPECT_EQ(settle(), "spawn boss#2, spawn trash#2, spawned 103, flag_changed -down, spawned 104");
}

}  // namespace
}  // namespace populace::test
