#include <algorithm>
#include <cmath>
#include <gtest/gtest.h>
#include <populace/limits.hpp>
#include <set>
#include <stdexcept>

#include "tests/garrison/queue_rig.hpp"
#include "tests/placement/function_policy.hpp"

namespace populace {
namespace {

using KindCounts = std::map<std::string, int>;

std::vector<std::size_t> group_sizes(const JobRecord& job) {
  std::vector<std::size_t> sizes;
  sizes.reserve(job.groups.size());
  for (const auto& group : job.groups) {
    sizes.push_back(group.units.size());
  }
  return sizes;
}

class Pipeline : public testing::Test {
 protected:
  JobRecord lay_out(SpawnPlacementPolicy* policy = nullptr, const EnqueueGeneration& order = {}) {
    world.garrisons = {definition};
    return QueueRig{world, policy}.run(order);
  }

  SpawnerOptions world = world_with();
  GarrisonDefinition definition = riflemen();
};

TEST_F(Pipeline, CutsTheAmountIntoTheFewestEvenGroupsAndAddsExtrasToEach) {
  definition.amount = 23.0;
  definition.group_size = {.min = 4, .max = 5};
  definition.extras = {
      {.kind = "truck"}, {.kind = "none", .count = 0}, {.kind = "dog", .count = 2}};
  const auto job = lay_out();
  EXPECT_EQ(group_sizes(job), (std::vector<std::size_t>{8, 8, 8, 7, 7}));
  EXPECT_EQ(kinds_of(job), (KindCounts{{"rifle", 23}, {"truck", 5}, {"dog", 10}}));
  EXPECT_EQ(job.requested, 38);
  EXPECT_EQ(job.placed, 38);
  EXPECT_EQ(job.groups.back().name, "job-1-group-5");
}

TEST_F(Pipeline, MeetsEachMinPassesNoMaxAndDrawsTheRestByWeight) {
  definition.amount = 1000.0;
  definition.kinds = {{.kind = "rifle", .weight = 3},
                      {.kind = "scout"},
                      {.kind = "tank", .weight = 1e9, .max = 195},
                      {.kind = "medic", .weight = 0, .min = 5}};
  auto kinds = kinds_of(lay_out());
  EXPECT_EQ(kinds["tank"], 195);
  EXPECT_EQ(kinds["medic"], 5);
  EXPECT_EQ(kinds["rifle"] + kinds["scout"], 800);
  EXPECT_NEAR(kinds["scout"], 200, 50);
}

TEST_F(Pipeline, AnAmountOfNothingCompletesWithNoGroups) {
  definition.amount = 0.0;
  definition.extras = {{.kind = "truck"}};
  const auto job = lay_out();
  EXPECT_EQ(job.status, JobStatus::completed);
  EXPECT_EQ(job.requested, 0);
  EXPECT_TRUE(job.groups.empty());
}

TEST_F(Pipeline, DrawsARangeAcrossItsNudgedBounds) {
  definition.amount = Spread{.min = 2, .nominal = 10, .max = 14, .nudge = 0.5};
  definition.radius = Spread{.nominal = 1000, .max = 2000, .nudge = 0.25};
  QueueRig rig{world_with(definition)};
  std::set<std::int64_t> amounts;
  std::set<double> radii;
  for (int i = 0; i < 200; ++i) {
    const auto job = rig.record(rig.enqueue());
    amounts.insert(job->requested);
    radii.insert(job->radius);
  }
  EXPECT_EQ(amounts, (std::set<std::int64_t>{6, 7, 8, 9, 10, 11, 12}));
  EXPECT_NEAR(*radii.begin(), 1005, 5);
  EXPECT_NEAR(*radii.rbegin(), 1245, 5);
}

TEST_F(Pipeline, KeepsTheFullSpacingWhereThereIsRoom) {
  definition.amount = 300.0;
  const auto units = units_of(lay_out());
  ASSERT_EQ(units.size(), 300U);
  for (std::size_t i = 0; i < units.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      ASSERT_GE(std::hypot(units[i].x - units[j].x, units[i].z - units[j].z), 15);
    }
  }
}

TEST_F(Pipeline, RelaxingFitsMoreUnitsOnCrampedGround) {
  definition.amount = 500.0;
  definition.radius = 100.0;
  definition.spacing.groups = 0;
  const auto relaxed = lay_out().placed;
  definition.spacing.relax = 0;
  EXPECT_GT(relaxed, lay_out().placed * 5 / 4);
}

TEST_F(Pipeline, MovesGroupsOutOfGroundThatOnlyThePolicyKnowsIsBad) {
  definition.amount = 200.0;
  FunctionPolicy east_only{[](const PlacementCandidate& candidate) {
    return candidate.pose.x > 300 ? std::optional{candidate.pose} : std::nullopt;
  }};
  EXPECT_EQ(lay_out(&east_only).placed, 200);
}

TEST_F(Pipeline, FindsTheOneShoreInAWideSea) {
  world.terrain.no_go = {square({-1100, 0}, 2000)};
  EXPECT_EQ(lay_out().placed, 20);
}

TEST_F(Pipeline, AGroupTooLargeForItsRadiusKeepsWhatFits) {
  definition.group_size.max = 20;
  definition.spacing.group_radius = 5;
  const auto job = lay_out();
  EXPECT_EQ(job.status, JobStatus::completed);
  EXPECT_EQ(job.placed, 1);
}

TEST_F(Pipeline, StaysWithinTheLargestCoordinate) {
  const auto units = units_of(lay_out(nullptr, {.x = limits::coordinate}));
  EXPECT_EQ(units.size(), 20U);
  EXPECT_LE(std::ranges::max(units, {}, &Unit::x).x, limits::coordinate);
}

TEST_F(Pipeline, TellsThePolicyTheZoneTheJobAndTheKind) {
  FunctionPolicy policy{[](const PlacementCandidate& candidate) {
    EXPECT_EQ(candidate.zone, "front");
    EXPECT_EQ(candidate.job, JobId{1});
    EXPECT_EQ(candidate.spawner, SpawnerId{0});
    EXPECT_EQ(candidate.kind, "rifle");
    return candidate.pose;
  }};
  lay_out(&policy, {.zone = "front"});
  EXPECT_EQ(policy.calls(), 20);
}

TEST_F(Pipeline, AFailedJobNamesTheCause) {
  FunctionPolicy broken{[](const auto&) -> Pose { throw std::runtime_error{"no navmesh"}; }};
  definition.amount = 1.0;
  definition.operation_limit = 2;
  QueueRig rig{world_with(definition), &broken};
  EXPECT_TRUE(rig.run().error->find("placement policy") != std::string::npos);
  EXPECT_EQ(rig.policy_failures.at(0), "the placement policy, asked for job 1, threw: no navmesh");

  world.terrain.loaded_buildings =
      std::make_shared<std::vector<Building>>(1, Building{.radius = 5000});
  EXPECT_EQ(lay_out().error, "no unit could be placed: 64 candidates were too close to a building");
}

TEST(Slices, AskThePolicyNoMoreOftenThanTheyHaveOperations) {
  auto world = world_with();
  world.yield_operations = 100;
  world.garrisons[0].amount = 100'000.0;
  world.garrisons[0].radius = 20'000.0;
  FunctionPolicy policy{[](const PlacementCandidate& candidate) { return candidate.pose; }};
  QueueRig rig{world, &policy};
  const auto job = rig.enqueue({.auto_spawn = false});
  int slices_before_placing = 0;
  while (rig->has_work()) {
    const auto before = policy.calls();
    rig->work(rig.now);
    ASSERT_LE(policy.calls() - before, 100);
    slices_before_placing += policy.calls() == 0 ? 1 : 0;
  }
  EXPECT_GE(slices_before_placing, 1000) << "giving out kinds is sliced too";
  EXPECT_EQ(rig.record(job)->placed, 100'000);
}

TEST(Slices, AHopelessJobOfAMillionUnitsGivesUpEarly) {
  auto world = world_with();
  world.terrain.no_go = {square({}, 5000)};
  world.garrisons[0].amount = 1e6;
  world.garrisons[0].sub_zones = 10'000.0;
  QueueRig rig{world};
  const auto job = rig.enqueue();
  for (std::int64_t spent = 0; spent < 1'200'000; spent += world.yield_operations) {
    rig->work(rig.now);
  }
  EXPECT_EQ(rig.record(job)->status, JobStatus::failed);
}

}  // namespace
}  // namespace populace
