#include "src/placement/judge.hpp"

#include <gtest/gtest.h>
#include <limits>
#include <stdexcept>
#include <string>
#include <vector>

#include "src/placement/terrain.hpp"
#include "tests/placement/function_policy.hpp"

namespace populace {
namespace {

class Judge : public testing::Test {
 protected:
  static constexpr Pose wet{.x = 1, .z = 1};
  static constexpr Pose dry{.x = 50, .z = 50, .y = 2, .facing = 90};

  tl::expected<Pose, RefusalReason> judge(SpawnPlacementPolicy* policy, Pose pose) {
    const PolicyFailureReporter report = [this](std::string_view text) {
      reports.emplace_back(text);
    };
    return PlacementJudge{lake, policy, report}.judge({.spawner = SpawnerId{7}, .pose = pose});
  }

  static FunctionPolicy answering(std::optional<Pose> answer) {
    return FunctionPolicy{[answer](const PlacementCandidate&) { return answer; }};
  }

  Terrain lake{{.no_go = {{{0, 0}, {10, 0}, {10, 10}, {0, 10}}}}};
  std::vector<std::string> reports;
};

TEST_F(Judge, WithoutAPolicyTheTerrainDecides) {
  EXPECT_EQ(judge(nullptr, dry), dry);
  EXPECT_EQ(judge(nullptr, wet), tl::unexpected{RefusalReason::terrain});
}

TEST_F(Judge, ThePolicyNeverSeesWhatTheTerrainRefused) {
  auto policy = answering(dry);
  EXPECT_EQ(judge(&policy, wet), tl::unexpected{RefusalReason::terrain});
  EXPECT_EQ(policy.calls(), 0);
}

TEST_F(Judge, ThePolicyMayRefuseOrMoveButNotOntoBadGround) {
  auto refusing = answering(std::nullopt);
  auto moving = answering(Pose{.x = 70});
  auto drowning = answering(wet);
  EXPECT_EQ(judge(&refusing, dry), tl::unexpected{RefusalReason::policy});
  EXPECT_EQ(judge(&moving, dry), Pose{.x = 70});
  EXPECT_EQ(judge(&drowning, dry), tl::unexpected{RefusalReason::terrain});
  EXPECT_TRUE(reports.empty());
}

TEST_F(Judge, AnyExceptionIsARefusalAndIsReported) {
  FunctionPolicy standard{[](const auto&) -> Pose { throw std::runtime_error{"no {navmesh}"}; }};
  FunctionPolicy odd{[](const auto&) -> Pose { throw 42; }};
  EXPECT_EQ(judge(&standard, dry), tl::unexpected{RefusalReason::policy});
  EXPECT_EQ(judge(&odd, dry), tl::unexpected{RefusalReason::policy});
  ASSERT_EQ(reports.size(), 2U);
  EXPECT_EQ(reports[0], "the placement policy, asked for spawner 7, threw: no {navmesh}");
}

TEST_F(Judge, AnAnswerOutOfRangeIsARefusalAndIsReported) {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  constexpr double infinity = std::numeric_limits<double>::infinity();
  for (const Pose answer :
       {Pose{.x = nan}, Pose{.z = -2e9}, Pose{.y = infinity}, Pose{.facing = nan}}) {
    auto policy = answering(answer);
    EXPECT_EQ(judge(&policy, dry), tl::unexpected{RefusalReason::policy});
  }
  EXPECT_EQ(reports.size(), 4U);
}

}  // namespace
}  // namespace populace
