#include "src/garrison/job_memory.hpp"

#include <gtest/gtest.h>

#include "tests/garrison/queue_rig.hpp"
#include "tests/support/contains.hpp"

namespace populace {
namespace {

class JobsInMemory : public testing::Test {
 protected:
  /// Room for so many jobs of the rig's template.
  void allow(double jobs) {
    const JobRow one{.record = {.requested = 20}, .definition = riflemen()};
    rig->set_memory(static_cast<std::int64_t>(jobs * static_cast<double>(bytes_of_job(one))));
  }

  Expected<JobId> enqueue(double x, bool auto_spawn = true) {
    return rig->enqueue_generation({.garrison = "g", .x = x, .auto_spawn = auto_spawn}, {},
                                   QueueRig::plenty);
  }

  QueueRig rig{world_with()};
};

TEST_F(JobsInMemory, AreRefusedOnceTheyWouldNotFitUntilOneIsCancelledOrDespawned) {
  allow(2.5);
  const auto first = enqueue(0).value();
  const auto second = enqueue(10'000).value();
  const auto refusal = enqueue(20'000).error();
  EXPECT_EQ(refusal.code, ErrorCode::limit_exceeded);
  EXPECT_TRUE(contains(refusal.message, "max_memory_mb"));
  rig.cancel(second);
  EXPECT_TRUE(enqueue(20'000));
  rig.work_off();
  EXPECT_FALSE(enqueue(30'000));
  rig.despawn(first);
  EXPECT_TRUE(enqueue(30'000));
  EXPECT_TRUE(rig.record(first));
}

TEST_F(JobsInMemory, TakeThePlaceOfOldRecordsThatHoldNoGround) {
  allow(1);
  for (int round = 0; round < 5; ++round) {
    const auto job = enqueue(0).value();
    rig.work_off();
    ASSERT_TRUE(rig.despawn(job));
  }
  rig.commit();
  EXPECT_EQ(rig.stored_jobs(), 1U);
}

TEST_F(JobsInMemory, CountThoughTheyAreNotSpawnedAndNeedMoreToBe) {
  allow(1);
  const auto first = enqueue(0, false).value();
  enqueue(10'000, false).value();
  rig.work_off();
  EXPECT_EQ(rig->spawn_job({first}, {}, QueueRig::plenty).error().code, ErrorCode::limit_exceeded);
  allow(1.5);
  EXPECT_TRUE(rig.spawn(first));
}

TEST_F(JobsInMemory, FailAtTheirTurnIfTheyWereQueuedUnderMoreMemory) {
  enqueue(0).value();
  const auto second = enqueue(10'000).value();
  rig.commit();
  rig.restart();
  allow(1.5);
  rig.work_off();
  EXPECT_EQ(rig.events(), (std::vector<std::string>{"job_started 1", "job_completed 1",
                                                    "job_started 2", "job_failed 2"}));
  EXPECT_TRUE(contains(*rig.record(second)->error, "max_memory_mb"));
}

}  // namespace
}  // namespace populace
