#include <gtest/gtest.h>
#include <utility>

#include "tests/garrison/queue_rig.hpp"

namespace populace {
namespace {

SpawnerOptions busy_world() {
  auto world = world_with();
  world.garrisons[0].radius = 150.0;
  world.yield_operations = 60;
  world.kept_jobs = 3;
  world.terrain.towns = std::vector<TownDefinition>{{.name = "a", .radius = 100},
                                                    {.name = "b", .x = 200, .radius = 100}};
  return world;
}

void give_any_command(QueueRig& rig, Random& random, std::uint64_t newest_job) {
  const JobId job{newest_job - random.below(6)};
  auto definition = riflemen();
  switch (random.below(8)) {
    case 0:
      rig.enqueue({.x = random.between(0, 300), .auto_spawn = random.below(2) == 0});
      break;
    case 1:
      rig.spawn(job);
      break;
    case 2:
    case 3:
      rig.despawn(job);
      break;
    case 4:
      rig.cancel(job);
      break;
    case 5:
      definition.amount = random.between(1, 30);
      definition.radius = 150.0;
      EXPECT_TRUE(rig->add_garrison({definition}, rig.now));
      break;
    case 6:
      EXPECT_TRUE(rig->spawn_towns_circle({.radius = 500}, rig.now, QueueRig::plenty, {}));
      break;
    default:
      rig.work_off();
  }
}

/// For each of a run of random commands, the rows that it writes and those that it deletes.
auto history(std::uint64_t seed, bool restarting) {
  Random random{Seed{seed}};
  QueueRig rig{busy_world()};
  std::vector<std::pair<JobQueueRows, std::vector<JobId>>> writes;
  std::uint64_t newest_job = 0;
  for (int step = 0; step < 150; ++step) {
    give_any_command(rig, random, newest_job);
    const auto effects = rig.commit();
    writes.emplace_back(effects.changed, effects.deleted);
    newest_job = effects.changed.queue ? effects.changed.queue->jobs_queued : newest_job;
    if (restarting) {
      const auto reserved = rig->reserved_slots();
      rig.restart();
      EXPECT_EQ(rig->reserved_slots(), reserved);
    }
  }
  return writes;
}

TEST(Restart, AfterEveryCommandChangesNothing) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    EXPECT_TRUE(history(seed, true) == history(seed, false)) << "seed " << seed;
  }
}

TEST(Restart, ARunningJobStartsAgainAndGivesTheSameLayout) {
  const auto second_job = [](int restart_after) {
    QueueRig rig{busy_world()};
    rig.run();
    rig.commit();
    const auto job = rig.enqueue();
    for (int slice = 0; slice < restart_after; ++slice) {
      rig->work(rig.now);
    }
    auto events = rig.events();
    if (restart_after > 0) {
      EXPECT_EQ(rig.record(job)->status, JobStatus::running);
      rig.restart();
    }
    rig.work_off();
    for (auto& event : rig.events()) {
      events.push_back(std::move(event));
    }
    return std::pair{rig.record(job), events};
  };
  for (const int slices : {1, 2, 3}) {
    EXPECT_TRUE(second_job(slices) == second_job(0)) << "after " << slices << " slices";
  }
}

TEST(Restart, FollowsAChangeOfKeptJobs) {
  QueueRig rig{busy_world()};
  const auto veteran = rig.run().job;
  for (int i = 0; i < 10; ++i) {
    rig.cancel(rig.enqueue());
  }
  const auto stored_after_restart = [&](std::int64_t kept_jobs) {
    rig.commit();
    rig.options.kept_jobs = kept_jobs;
    rig.restart();
    rig.commit();
    return rig.stored_jobs();
  };
  EXPECT_EQ(stored_after_restart(5), 4U);
  EXPECT_TRUE(rig.despawn(veteran));
  for (int i = 0; i < 10; ++i) {
    rig.cancel(rig.enqueue());
  }
  EXPECT_EQ(stored_after_restart(5), 5U);
  EXPECT_EQ(stored_after_restart(1), 1U);
}

}  // namespace
}  // namespace populace
