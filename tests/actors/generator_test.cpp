#include "actors/generator.hpp"

#include "tests/actors/support/actor_test.hpp"

namespace populace::test {
namespace {

class GeneratorActor : public ActorTest {
 protected:
  GeneratorActor() { options.yield_operations = 20; }

  std::string start(JobQueueRows rows = {}) {
    const GarrisonDefinition riflemen{
        .name = "g", .amount = 20.0, .radius = 1000.0, .kinds = {{.kind = "rifle"}}};
    generator_ = Child{spawn_generator(system(), environment(),
                                       {.registry = *registry_,
                                        .ticker = *ticker_,
                                        .file_templates = {riflemen},
                                        .rows = std::move(rows)})};
    run();
    return read_step();
  }

  std::string tell(GarrisonCommand command) {
    send(registry_, *generator_, ToGenerator{{awaited, std::move(command)}, free_slots, 0, {}});
    return read_step();
  }

  std::string enqueue() { return tell(EnqueueGeneration{.garrison = "g"}); }

  std::string slice() {
    EXPECT_EQ(std::exchange(wakes_wanted, 0U), 1U);
    ++slices;
    send(ticker_, *generator_, Wake{});
    return read_step();
  }

  std::string work_off() {
    std::vector<std::string> events;
    while (wakes_wanted > 0) {
      events.push_back(slice());
    }
    return joined(events);
  }

  std::int64_t free_slots = 1000;
  std::size_t wakes_wanted = 0;
  int slices = 0;
  std::vector<SpawnerDefinition> groups;  ///< of all steps
  GeneratorStep step;                     ///< the last one

 private:
  std::string read_step() {
    wakes_wanted += ticker_.take_all<WakeWhenIdle>().size();
    if (registry_.idle()) {
      return "";
    }
    step = registry_.take<GeneratorStep>();
    for (const auto& spawn : step.effects.spawns) {
      groups.insert(groups.end(), spawn.spawners.begin(), spawn.spawners.end());
    }
    return joined({in_words(step.effects.events), in_words(step.answer)});
  }

  Probe registry_{system()};
  Probe ticker_{system()};
  Child generator_;
};

TEST_F(GeneratorActor, AnswersAtOnceAndLaysTheJobOutInSlices) {
  EXPECT_EQ(start(), "");
  EXPECT_EQ(wakes_wanted, 0U);
  EXPECT_EQ(enqueue(), "answer 1");
  EXPECT_EQ(step.reserved_slots, 20);
  EXPECT_EQ(policy->calls(), 0);
  EXPECT_EQ(work_off(), "job_started 1, job_completed 1");
  EXPECT_GT(slices, 2);
  EXPECT_GE(groups.size(), 4U);
  EXPECT_EQ(step.reserved_slots, 0);
}

TEST_F(GeneratorActor, RunsJobsInOrderAndAsksForOneWakeUpAtATime) {
  start();
  enqueue();
  EXPECT_EQ(enqueue(), "answer 2");
  EXPECT_EQ(work_off(), "job_started 1, job_completed 1, job_started 2, job_completed 2");
}

TEST_F(GeneratorActor, TakesACancelBetweenSlices) {
  start();
  enqueue();
  EXPECT_EQ(slice(), "job_started 1");
  EXPECT_EQ(tell(CancelJob{JobId{1}}), "job_cancelled 1, answer true");
  EXPECT_EQ(step.reserved_slots, 0);
  EXPECT_EQ(work_off(), "");
  EXPECT_EQ(tell(CancelJob{JobId{1}}), "answer false");
}

TEST_F(GeneratorActor, CountsQueuedJobsAndSpawnsThatTheRegistryHasNotHeardOfAgainstTheLimit) {
  free_slots = 39;
  start();
  enqueue();
  EXPECT_EQ(enqueue(), "answer error limit_exceeded");
  work_off();
  EXPECT_EQ(enqueue(), "answer error limit_exceeded");
}

TEST_F(GeneratorActor, KnowsOnlyTheTemplatesOfTheNewestWorldFile) {
  start();
  tell(FileTemplates{});
  EXPECT_EQ(enqueue(), "answer error not_found");
}

TEST_F(GeneratorActor, StartedFromItsRowsGivesAnUnfinishedJobTheSameLayout) {
  start();
  enqueue();
  const auto queued = step.effects.changed;
  work_off();
  const auto layout = std::exchange(groups, {});
  start(queued);
  EXPECT_EQ(work_off(), "job_started 1, job_completed 1");
  EXPECT_EQ(groups, layout);
}

}  // namespace
}  // namespace populace::test
