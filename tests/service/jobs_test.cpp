#include <gtest/gtest.h>
#include <populace/memory_store.hpp>

#include "tests/placement/function_policy.hpp"
#include "tests/service/rig.hpp"

namespace populace::test {
namespace {

/// Time is counted in operations: each question to the policy takes a microsecond.
class Budget : public testing::Test {
 protected:
  static constexpr std::int64_t slice = 100;

  std::shared_ptr<FunctionPolicy> policy =
      std::make_shared<FunctionPolicy>([](const auto& candidate) { return candidate.pose; });
  Rig rig{{.yield_operations = slice, .garrisons = {army(100'000, 20'000)}},
          {.placement = policy, .stopwatch = [this] {
             return std::chrono::steady_clock::time_point{1us * policy->calls()};
           }}};

  std::int64_t operations_in_poll(std::optional<std::chrono::nanoseconds> budget) {
    const auto before = policy->calls();
    EXPECT_TRUE(rig->poll(rig.now, budget));
    return policy->calls() - before;
  }

  JobStatus status_of(JobId job) { return rig->call(GetJob{job})->value().status; }
};

TEST_F(Budget, JobsGoOnOnlyInPoll) {
  const auto job = rig->call(EnqueueGeneration{.garrison = "army"}).value();
  rig->list_spawners().value();
  EXPECT_EQ(status_of(job), JobStatus::queued);
  EXPECT_EQ(policy->calls(), 0);
}

TEST_F(Budget, APollUsesItsBudgetAndAtMostOneSliceMore) {
  rig->call(EnqueueGeneration{.garrison = "army"}).value();
  for (int poll = 0; poll < 5; ++poll) {
    const auto operations = operations_in_poll(1000us);
    EXPECT_GE(operations, 1000);
    EXPECT_LE(operations, 1000 + slice);
  }
  EXPECT_EQ(operations_in_poll(0us), 0);
  const auto without_a_budget = operations_in_poll(std::nullopt);
  EXPECT_GT(without_a_budget, 0);
  EXPECT_LE(without_a_budget, slice);
}

TEST_F(Budget, ARespawnIsServedInThePollInWhichItFallsDueWhileAHugeJobRuns) {
  rig->add_spawner({.name = "wolves", .respawn_seconds = 1}).value();
  const auto job = rig->call(EnqueueGeneration{.garrison = "army"}).value();
  for (const auto budget : {0us, 1us, 1000us}) {
    rig.kill(rig.alive("wolves").at(0));
    operations_in_poll(1000us);
    rig.now += 1s;
    operations_in_poll(budget);
    EXPECT_EQ(rig.alive("wolves").size(), 1);
    EXPECT_EQ(status_of(job), JobStatus::running);
  }
  EXPECT_TRUE(rig->call(CancelJob{job}).value());
  rig.pass(0s);
  EXPECT_FALSE(rig->poll(rig.now));
}

TEST_F(Budget, TimersThatDoNotFitAreLeftForTheNextPoll) {
  rig->start_spawn_set({.total = 11, .pacing_seconds = 1, .points = {{}}}).value();
  rig.now += 10s;
  EXPECT_EQ(operations_in_poll(3us), 3);
  EXPECT_FALSE(rig->poll(rig.now));
  EXPECT_EQ(rig.world.alive.size(), 11);
}

TEST(Garrison, StandsOnlyWhereThePolicyAllows) {
  Rig rig{{.garrisons = {army(60, 1000)}},
          {.placement = std::make_shared<FunctionPolicy>([](const PlacementCandidate& candidate) {
             const bool in_a_lake = candidate.job == JobId{1} && candidate.pose.x < 0;
             return in_a_lake ? std::nullopt : std::optional{candidate.pose};
           })}};
  rig->call(EnqueueGeneration{.garrison = "army"}).value();
  rig.finish_jobs();
  EXPECT_EQ(rig.world.alive.size(), 60);
  for (const auto& [entity, order] : rig.world.alive) {
    EXPECT_GE(order.pose.x, 0);
  }
}

TEST(Garrison, OccupiesItsTownFromTheQueueUntilItsLastUnitFalls) {
  Rig rig{{.terrain = {.towns = std::vector<TownDefinition>{{.name = "Ur", .radius = 300}}},
           .zones = {{.name = "front"}},
           .garrisons = {army(7, 300)}}};
  const auto jobs_queued = [&] {
    return rig->call(SpawnTownsZone{.zone = "front", .chance = 1, .skip_occupied = true})->size();
  };
  EXPECT_EQ(jobs_queued(), 1);
  EXPECT_EQ(jobs_queued(), 0);
  rig.finish_jobs();
  ASSERT_EQ(rig.world.alive.size(), 7);
  while (!rig.world.alive.empty()) {
    EXPECT_EQ(jobs_queued(), 0);
    rig.kill(rig.world.alive.begin()->first);
  }
  EXPECT_EQ(jobs_queued(), 1);
}

TEST(ALargeJob, IsStoredInSmallRowsWhichGoWithIt) {
  const auto store = std::make_shared<MemoryStore>();
  const auto bytes_in_rows = [&] {
    std::vector<std::size_t> sizes;
    EXPECT_TRUE(store->load(PartitionId{1}, [&](std::string_view, std::string_view value) {
      sizes.push_back(value.size());
    }));
    return sizes;
  };
  auto garrison = army(500, 2000);
  garrison.name = "large";
  Rig rig{{.kept_jobs = 1, .garrisons = {garrison}}, {.store = store}};
  const auto job = rig->call(EnqueueGeneration{.garrison = "large", .auto_spawn = false}).value();
  const auto while_queued = bytes_in_rows().size();
  rig.finish_jobs();
  const auto record = rig->call(GetJob{job}).value().value();
  ASSERT_EQ(record.placed, 500);
  EXPECT_LT(std::ranges::max(bytes_in_rows()), 3000U);

  rig.stop();
  rig.start();
  EXPECT_EQ(rig->call(GetJob{job}).value(), record);
  ASSERT_TRUE(rig->call(CancelJob{rig->call(EnqueueGeneration{.garrison = "large"}).value()}));
  EXPECT_EQ(bytes_in_rows().size(), while_queued);
}

}  // namespace
}  // namespace populace::test
