// With a seeded template, a job repeats an earlier job's layout exactly if that ground is free.

#include <gtest/gtest.h>

#include "tests/garrison/queue_rig.hpp"

namespace populace {
namespace {

SpawnerOptions seeded_world(std::int64_t kept_jobs = 100) {
  auto world = world_with();
  world.garrisons[0].seed = 42;
  world.yield_operations = 5;
  world.kept_jobs = kept_jobs;
  world.zones = {{.name = "cave", .terrain = TerrainDefinition{}}};
  return world;
}

std::vector<Unit> layout_on_free_ground() { return units_of(QueueRig{seeded_world()}.run()); }

TEST(Ground, IsSharedByZonesOnOneTerrainOnly) {
  QueueRig rig{seeded_world()};
  rig.run();
  EXPECT_NE(units_of(rig.run({.zone = "field"})), layout_on_free_ground());
  EXPECT_EQ(units_of(rig.run({.zone = "cave"})), layout_on_free_ground());
}

TEST(Ground, IsHeldFromCompletionUntilDespawnEvenIfNeverSpawned) {
  QueueRig rig{seeded_world()};
  const auto unspawned = rig.run({.auto_spawn = false}).job;
  const auto second = rig.run();
  EXPECT_NE(units_of(second), layout_on_free_ground());
  EXPECT_FALSE(rig.despawn(unspawned));
  EXPECT_TRUE(rig.despawn(second.job));
  EXPECT_EQ(units_of(rig.run()), layout_on_free_ground());
}

TEST(Ground, IsNotHeldByAJobThatWasCancelledAtAnyPoint) {
  for (int slices = 0;; ++slices) {
    QueueRig rig{seeded_world()};
    const auto job = rig.enqueue();
    for (int slice = 0; slice < slices; ++slice) {
      rig->work(rig.now);
    }
    if (!rig.cancel(job)) {
      EXPECT_GT(slices, 10);
      break;
    }
    ASSERT_EQ(units_of(rig.run()), layout_on_free_ground());
  }
}

TEST(Ground, ThatAnotherJobHasTakenKeepsADespawnedJobFromComingBack) {
  QueueRig rig{seeded_world()};
  const auto first = rig.run().job;
  rig.despawn(first);
  const auto usurper = rig.run().job;
  EXPECT_FALSE(rig.spawn(first));
  rig.despawn(usurper);
  EXPECT_TRUE(rig.spawn(first));
  EXPECT_NE(units_of(rig.run()), layout_on_free_ground());
}

TEST(Ground, LetsAJobComeBackBesideALaterOneWithATighterSpacing) {
  auto world = world_with();
  world.garrisons[0].spacing.units = 50;
  world.garrisons.push_back({.name = "swarm",
                             .amount = 5000.0,
                             .radius = 1000.0,
                             .sub_zones = 1.0,
                             .kinds = {{.kind = "rat"}},
                             .spacing = {.groups = 0, .units = 2}});
  QueueRig rig{world};
  const auto first = rig.run().job;
  rig.run({.garrison = "swarm"});
  rig.despawn(first);
  EXPECT_TRUE(rig.spawn(first));
}

TEST(Ground, ThatChangesUnderARunningJobGivesTheLayoutItWouldHaveHadAllAlong) {
  QueueRig rig{seeded_world()};
  const auto first = rig.run().job;
  const auto beside_first = rig.run();
  rig.despawn(beside_first.job);
  const auto interrupted_by = [&](auto change) {
    const auto job = rig.enqueue({.auto_spawn = false});
    for (int slice = 0; slice < 15; ++slice) {
      rig->work(rig.now);
    }
    EXPECT_EQ(rig.record(job)->status, JobStatus::running);
    EXPECT_TRUE(change());
    rig.work_off();
    rig.despawn(job);
    return units_of(*rig.record(job));
  };
  EXPECT_EQ(interrupted_by([&] { return rig.despawn(first); }), layout_on_free_ground());
  EXPECT_EQ(interrupted_by([&] { return rig.spawn(first); }), units_of(beside_first));
}

TEST(KeptJobs, AreTheLastToFinishAndThoseStillSpawned) {
  QueueRig rig{seeded_world(2)};
  const auto spawned = rig.run().job;
  const auto slow = rig.enqueue({.auto_spawn = false});
  const auto dropped = rig.enqueue();
  const auto kept = rig.enqueue();
  rig.cancel(dropped);
  rig.cancel(kept);
  rig.work_off();
  EXPECT_TRUE(rig.record(spawned) && rig.record(slow) && rig.record(kept));
  EXPECT_EQ(rig.commit().deleted, std::vector{dropped});

  EXPECT_TRUE(rig.despawn(spawned));
  EXPECT_FALSE(rig.record(spawned));
  EXPECT_EQ(rig.commit().despawns, std::vector{spawned});
  EXPECT_EQ(rig.stored_jobs(), 2U);
}

TEST(KeptJobs, AForgottenJobFreesItsGround) {
  QueueRig rig{seeded_world(1)};
  rig.run({.auto_spawn = false});
  rig.cancel(rig.enqueue());
  EXPECT_EQ(units_of(rig.run()), layout_on_free_ground());
}

}  // namespace
}  // namespace populace
