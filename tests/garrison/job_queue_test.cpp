#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/garrison/queue_rig.hpp"

namespace populace {
namespace {

using EventLog = std::vector<std::string>;

SpawnerOptions yielding_often() {
  auto world = world_with();
  world.yield_operations = 10;
  return world;
}

TEST(Jobs, StartAndFinishInOrderAndAFailureHoldsNothingUp) {
  auto world = yielding_often();
  world.terrain.no_go = {square({}, 5000)};
  QueueRig rig{world};
  const auto drowned = rig.enqueue();
  rig.enqueue({.x = 50'000});
  rig.work_off();
  EXPECT_EQ(rig.events(),
            (EventLog{"job_started 1", "job_failed 1", "job_started 2", "job_completed 2"}));
  EXPECT_TRUE(rig.record(drowned)->error->ends_with("on no-go ground"));
  EXPECT_FALSE(rig.spawn(drowned));
}

TEST(Jobs, ARecordFollowsItsJobFromQueuedToCompleted) {
  QueueRig rig{yielding_often()};
  rig.now = Time{Duration{1}};
  const auto job = rig.enqueue({.zone = "z", .x = 5, .z = 6, .radius = 700.0, .side = "red"});
  EXPECT_EQ(rig.record(job), (JobRecord{.job = JobId{1},
                                        .enqueued_at = rig.now,
                                        .garrison = "g",
                                        .zone = "z",
                                        .side = "red",
                                        .x = 5,
                                        .z = 6,
                                        .radius = 700,
                                        .requested = 20}));
  rig->work(Time{Duration{2}});
  EXPECT_EQ(rig.record(job)->status, JobStatus::running);
  rig.now = Time{Duration{3}};
  rig.work_off();
  const auto record = rig.record(job).value();
  EXPECT_EQ(record.status, JobStatus::completed);
  EXPECT_EQ(record.started_at, Time{Duration{2}});
  EXPECT_EQ(record.finished_at, rig.now);
  EXPECT_TRUE(record.spawned);
  EXPECT_FALSE(rig.record(JobId{2}));
}

TEST(Jobs, CanBeCancelledOnlyWhileQueuedOrRunning) {
  QueueRig rig{yielding_often()};
  const auto running = rig.enqueue();
  const auto queued = rig.enqueue();
  const auto last = rig.enqueue();
  rig->work(rig.now);
  EXPECT_TRUE(rig.cancel(queued));
  EXPECT_TRUE(rig.cancel(running));
  rig.work_off();
  EXPECT_EQ(rig.events(), (EventLog{"job_started 1", "job_cancelled 2", "job_cancelled 1",
                                    "job_started 3", "job_completed 3"}));
  EXPECT_EQ(rig.record(running)->status, JobStatus::cancelled);
  EXPECT_EQ(rig.record(last)->groups.at(0).name, "job-3-group-1");
  for (const auto job : {running, last, JobId{99}}) {
    EXPECT_FALSE(rig.cancel(job));
  }
}

TEST(Jobs, ReserveSlotsUntilTheyFinish) {
  QueueRig rig{world_with()};
  rig.enqueue();
  const auto second = rig.enqueue();
  EXPECT_EQ(rig->reserved_slots(), 40);
  rig.cancel(second);
  EXPECT_EQ(rig->reserved_slots(), 20);
  rig.work_off();
  EXPECT_EQ(rig->reserved_slots(), 0);
}

TEST(Jobs, ARefusedCommandChangesNothing) {
  QueueRig rig{world_with()};
  EXPECT_EQ(rig->enqueue_generation({.garrison = "g"}, rig.now, 19).error().code,
            ErrorCode::limit_exceeded);
  EXPECT_EQ(rig->enqueue_generation({.garrison = "typo"}, rig.now, 20).error(),
            (Error{ErrorCode::not_found, "there is no garrison template named \"typo\""}));
  EXPECT_EQ(rig.commit().changed, JobQueueRows{});
  EXPECT_EQ(rig->enqueue_generation({.garrison = "g", .auto_spawn = false}, rig.now, 20), JobId{1});

  rig.work_off();
  EXPECT_EQ(rig->spawn_job({JobId{1}}, rig.now, 19).error().code, ErrorCode::limit_exceeded);
  EXPECT_TRUE(rig.commit().spawns.empty());
}

TEST(Jobs, KeepTheTemplateAsItWasWhenTheyWereQueued) {
  QueueRig rig{world_with()};
  const auto early = rig.enqueue();
  auto archers = riflemen();
  archers.kinds = {{.kind = "archer"}};
  ASSERT_TRUE(rig->add_garrison({archers}, rig.now));
  EXPECT_EQ(kinds_of(rig.run())["archer"], 20);
  EXPECT_EQ(kinds_of(*rig.record(early))["rifle"], 20);
}

TEST(Jobs, ATemplateAddedAtRunTimeOutlastsThoseOfTheFile) {
  QueueRig rig{world_with()};
  auto archers = riflemen();
  archers.name = "archers";
  ASSERT_TRUE(rig->add_garrison({archers}, rig.now));
  archers.amount = 1.0;
  rig->set_file_templates({archers});
  EXPECT_EQ(rig.run({.garrison = "archers"}).placed, 20);
  EXPECT_FALSE(rig->enqueue_generation({.garrison = "g"}, rig.now, QueueRig::plenty));
}

TEST(Jobs, ATemplatesSeedFixesTheLayoutWhateverTheWorldsSeedAndTheJobsId) {
  const auto layout = [](std::optional<std::uint64_t> seed, std::uint64_t world_seed, int earlier) {
    auto world = world_with();
    world.seed = world_seed;
    world.garrisons[0].seed = seed;
    QueueRig rig{world};
    for (; earlier > 0; --earlier) {
      rig.enqueue({.x = 1e6});
    }
    return units_of(rig.run());
  };
  EXPECT_EQ(layout(42, 1, 0), layout(42, 2, 3));
  EXPECT_NE(layout(42, 1, 0), layout(43, 1, 0));
  EXPECT_NE(layout({}, 1, 0), layout({}, 2, 0));
  EXPECT_NE(layout({}, 1, 0), layout({}, 1, 1));
}

TEST(GroupSpawners, HaveAPointForEachUnitAndTheTemplatesRules) {
  auto definition = riflemen();
  definition.amount = 3.0;
  definition.kinds = {{.kind = "rifle", .min = 2, .appearance = nlohmann::json("green")},
                      {.kind = "cook", .min = 1},
                      {.kind = "absent", .weight = 0, .appearance = nlohmann::json("red")}};
  definition.when.flags = {"war"};
  definition.proximity = PlayerIn::zone;
  QueueRig rig{world_with(definition)};
  const auto group = rig.run({.zone = "front", .side = "blue"}).groups.at(0);

  SpawnerDefinition expected{.name = "job-1-group-1",
                             .zone = "front",
                             .count = 3,
                             .x = group.x,
                             .z = group.z,
                             .kinds = {{.kind = "rifle", .appearance = nlohmann::json("green")}},
                             .respawn = RespawnAt::never,
                             .when = definition.when,
                             .proximity = PlayerIn::zone};
  for (const auto& [kind, x, z, facing] : group.units) {
    expected.points.push_back({.x = x, .z = z, .facing = facing, .kind = kind});
  }
  const auto spawn = rig.commit().spawns.at(0);
  EXPECT_EQ(spawn.side, "blue");
  EXPECT_EQ(spawn.spawners, std::vector{expected});
}

TEST(GroupSpawners, ReinforceWhenTheTemplateGivesADelay) {
  auto definition = riflemen();
  definition.respawn_seconds = 60;
  QueueRig rig{world_with(definition)};
  rig.run();
  const auto spawner = rig.commit().spawns.at(0).spawners.at(0);
  EXPECT_EQ(spawner.respawn_seconds, 60);
  EXPECT_FALSE(spawner.respawn);
}

TEST(GroupSpawners, AreAddedOnceAndRemovedOnce) {
  QueueRig rig{world_with()};
  const auto job = rig.enqueue({.auto_spawn = false});
  EXPECT_FALSE(rig.spawn(job));
  rig.work_off();
  EXPECT_TRUE(rig.commit().spawns.empty());

  EXPECT_TRUE(rig.spawn(job));
  EXPECT_FALSE(rig.spawn(job));
  EXPECT_EQ(rig.commit().spawns.size(), 1U);

  EXPECT_TRUE(rig.despawn(job));
  EXPECT_FALSE(rig.despawn(job));
  EXPECT_EQ(rig.commit().despawns, std::vector{job});
}

TEST(GroupSpawners, AreHandedOverInSlicesEachOnceEvenAcrossRestarts) {
  QueueRig rig{yielding_often()};
  rig.enqueue();
  EventLog names;
  while (rig->has_work()) {
    rig->work(rig.now);
    for (const auto& spawn : rig.commit().spawns) {
      ASSERT_EQ(spawn.spawners.size(), 1U);
      names.push_back(spawn.spawners[0].name);
      rig.restart();
      EXPECT_EQ(rig->reserved_slots(), 20 - 5 * std::ssize(names));
    }
  }
  EXPECT_EQ(names, (EventLog{"job-1-group-1", "job-1-group-2", "job-1-group-3", "job-1-group-4"}));
}

TEST(GroupSpawners, StopComingWhenTheirJobIsDespawnedHalfWay) {
  QueueRig rig{yielding_often()};
  const auto job = rig.enqueue();
  while (rig.commit().spawns.empty()) {
    rig->work(rig.now);
  }
  EXPECT_TRUE(rig.despawn(job));
  EXPECT_EQ(rig.commit().despawns, std::vector{job});
  EXPECT_FALSE(rig->has_work());
  EXPECT_EQ(rig->reserved_slots(), 0);
}

TEST(GroupSpawners, ThatAreDespawnedBeforeTheyAreHandedOverNeverAppear) {
  QueueRig rig{world_with()};
  EXPECT_TRUE(rig.despawn(rig.run().job));
  EXPECT_TRUE(rig.commit().spawns.empty());
}

}  // namespace
}  // namespace populace
