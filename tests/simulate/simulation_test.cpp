#include "src/simulate/simulation.hpp"

#include <gtest/gtest.h>
#include <sstream>

#include "tests/support/contains.hpp"

namespace populace {
namespace {

using namespace std::chrono_literals;

SpawnerOptions wolf_world(std::int64_t count) {
  return {
      .populations = {
          {.name = "wolves", .zone = "wood", .count = count, .radius = 9, .respawn_seconds = 10}}};
}

ScenarioStep step_at(Duration time, decltype(ScenarioStep::command) command) {
  return {.at = Time{time}, .command = std::move(command)};
}

struct Played {
  Summary summary;
  std::string log;

  explicit Played(SimulationPlan plan) {
    std::ostringstream out;
    EventLog events{out, "log"};
    plan.events = &events;
    summary = simulate(std::move(plan)).value();
    log = out.str();
  }
};

TEST(Simulation, RunsThroughItsLastMillisecond) {
  const Scenario hunt{step_at(1s, Kill{.spawner = "wolves", .count = 2})};
  const auto wood_after = [&](Duration length) {
    return Played{{wolf_world(3), hunt, length}}.summary.by_zone.at("wood");
  };
  EXPECT_EQ(wood_after(10'999ms),
            (ZoneFigures{.spawners = 1, .target = 3, .alive = 1, .spawned = 3, .removed = 2}));
  EXPECT_EQ(wood_after(11s),
            (ZoneFigures{.spawners = 1, .target = 3, .alive = 3, .spawned = 5, .removed = 2}));
}

TEST(Simulation, EndsWithItsScenarioOrAfterAnHour) {
  EXPECT_EQ(Played{{}}.summary.t, Time{1h});
  EXPECT_EQ((Played{{.scenario = {step_at(7s, GetClock{})}}}.summary.t), Time{7s});
  EXPECT_EQ((Played{{{}, {step_at(7s, GetClock{})}, 6s}}.summary.commands_not_run), 1);
}

TEST(Simulation, DoesWhatIsDueBeforeACommandOfTheSameInstant) {
  const Kill all{.spawner = "wolves"};
  EXPECT_EQ((Played{{wolf_world(1), {step_at(0s, all), step_at(10s, all)}}}.summary.removed), 2);
}

TEST(Simulation, AnswersAnEmptySetBeforeItClears) {
  const Played run{{.scenario = {step_at(1s, StartSpawnSet{{.total = 0}})}}};
  const auto reply = run.log.find(R"("event":"reply","do":"start_spawn_set","result":1})");
  ASSERT_TRUE(contains(run.log, "spawn_set_cleared"));
  EXPECT_LT(reply, run.log.find("spawn_set_cleared"));
}

TEST(Simulation, KeepsEntitiesThatLostTheirOwner) {
  Scenario scenario{step_at(0s, StartSpawnSet{{.name = "wave", .total = 2}}),
                    step_at(1s, CancelSpawnSet{.set = "wave"}),
                    step_at(1s, ReleaseEntity{EntityId{1}})};
  EXPECT_EQ((Played{{wolf_world(1), scenario}}.summary.alive), 3);
  scenario.push_back(step_at(2s, Kill{.spawner = "wave"}));
  scenario.push_back(step_at(2s, Kill{.spawner = "wolves"}));
  const Played run{{wolf_world(1), scenario}};
  EXPECT_EQ(run.summary.alive, 0);
  EXPECT_EQ(run.summary.removed, 0);
}

TEST(Simulation, TakesARemovedEntityOutOfTheWorld) {
  const Played run{{wolf_world(2), {step_at(1s, RemoveEntity{EntityId{2}})}}};
  EXPECT_EQ(run.summary.alive, 1);
  EXPECT_EQ(run.summary.removed, 1);
}

TEST(Simulation, GoesOnAfterACommandFails) {
  const Played run{{wolf_world(0),
                    {step_at(1s, Kill{.spawner = "wolfs"}), step_at(2s, Kill{.spawner = "wolves"}),
                     step_at(3s, Change{.spawner = "wolves"})}}};
  ASSERT_EQ(run.summary.failed_commands.size(), 2);
  EXPECT_TRUE(contains(run.log, R"("do":"kill","error":{"code":"not_found")"));
  EXPECT_TRUE(contains(run.log, R"("do":"kill","result":null})"));
  EXPECT_TRUE(contains(summary_table(run.summary, 9), "change at 3s: no live entity"));
}

TEST(Simulation, CountsATemplateForEachOfItsInstances) {
  auto world = wolf_world(2);
  world.populations[0].instance_template = true;
  const Played run{{world,
                    {step_at(0s, ActivateInstance{"wood", InstanceId{1}}),
                     step_at(0s, ActivateInstance{"wood", InstanceId{2}}),
                     step_at(0s, ActivateInstance{"wood", InstanceId{3}}),
                     step_at(1s, DeactivateInstance{"wood", InstanceId{2}})}}};
  EXPECT_EQ(run.summary.by_zone.at("wood"),
            (ZoneFigures{.spawners = 1, .target = 4, .alive = 4, .spawned = 6, .despawned = 2}));
}

TEST(Simulation, GivesTheSameEventsForTheSameSeed) {
  SimulationPlan plan{.world = wolf_world(20), .length = 5min, .lifetime = 30s};
  const Played first{plan};
  EXPECT_GT(first.summary.removed, 100);
  EXPECT_EQ(first.summary.spawned - first.summary.removed, first.summary.alive);
  plan.world.seed = 1;
  EXPECT_EQ(Played{plan}.log, first.log);
  plan.world.seed = 2;
  EXPECT_NE(Played{plan}.log, first.log);
}

TEST(Simulation, FailsIfItsEventsCannotBeWritten) {
  std::ostream broken{nullptr};
  EventLog events{broken, "log"};
  const auto summary = simulate({.world = wolf_world(1), .events = &events});
  ASSERT_FALSE(summary);
  EXPECT_TRUE(contains(summary.error().message, "log: cannot be written"));
}

}  // namespace
}  // namespace populace
