#include "src/web/milestones.hpp"

#include <gtest/gtest.h>

namespace populace {
namespace {

TEST(MilestoneSampler, LeavesRoomForABossAfterManyInstances) {
  MilestoneSampler sampler;
  int taken = 0;
  for (int opened = 0; opened < 10'000; ++opened) {
    taken += sampler.takes({}) ? 1 : 0;
  }
  EXPECT_EQ(taken, 32 + 8);
  EXPECT_TRUE(sampler.takes({.type = MilestoneType::boss_appeared, .name = "wyrm"}));
}

TEST(MilestoneSampler, TakesNoMoreThanTheChartKeeps) {
  MilestoneSampler sampler;
  for (std::size_t boss = 0; boss <= most_milestones; ++boss) {
    EXPECT_EQ(sampler.takes({.name = std::to_string(boss)}), boss < most_milestones);
  }
}

TEST(Milestones, LeaveOutRefusedCommandsAndRestoredBosses) {
  const ActivateInstance command{.zone = "crypt", .instance = InstanceId{1}};
  EXPECT_TRUE(milestone_of(command, {}, {}));
  EXPECT_FALSE(milestone_of(command, Error{}, {}));
  Spawned boss;
  boss.power = 1;
  EXPECT_TRUE(milestone_of(boss));
  boss.restored = true;
  EXPECT_FALSE(milestone_of(boss));
}

}  // namespace
}  // namespace populace
