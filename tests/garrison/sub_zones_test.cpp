#include "src/garrison/sub_zones.hpp"

#include <algorithm>
#include <gtest/gtest.h>

#include "tests/garrison/queue_rig.hpp"

namespace populace {
namespace {

/// Twelve sub-zones in a radius of 1,000, with water west of x = -400 and a keep in the east.
class SubZonesByALake : public testing::TestWithParam<int> {
 protected:
  SubZonesByALake() {
    while (!spacing_index.done()) {
      spacing_index.step();
    }
    while (!sub_zones.done()) {
      sub_zones.step();
    }
  }

  static constexpr Building keep{.x = 800, .radius = 600};
  JobRow job{.record = {.radius = 1000}, .definition = riflemen()};
  Terrain terrain{{.no_go = {square({-1400, 0}, 1000)}}};
  BuildingIndex buildings{std::span{&keep, 1}};
  PolicyFailureReporter report;
  SpacingIndex spacing_index{job, {}, 0};
  Site site{job, buildings, {terrain, nullptr, report}, spacing_index};
  SubZones sub_zones{
      site, {.count = 12, .groups = GetParam(), .operation_limit = 1000}, Random{Seed{1}}};
};

TEST_P(SubZonesByALake, LieInsideTheRadiusOnAllowedGroundAndBarelyOverlap) {
  const auto& discs = sub_zones.discs();
  ASSERT_GE(discs.size(), 10U);
  for (std::size_t i = 0; i < discs.size(); ++i) {
    EXPECT_GT(discs[i].centre.x, -400);
    EXPECT_LE(distance(discs[i].centre, {}) + discs[i].radius, 1000);
    for (std::size_t j = 0; j < i; ++j) {
      EXPECT_GE(distance(discs[i].centre, discs[j].centre),
                0.9 * (discs[i].radius + discs[j].radius));
    }
  }
}

TEST_P(SubZonesByALake, GetGroupsInProportionToTheirUsableGround) {
  Random random{Seed{2}};
  std::vector<int> usable;
  int all_usable = 0;
  for (const auto& disc : sub_zones.discs()) {
    auto& count = usable.emplace_back();
    for (int probe = 0; probe < 1000; ++probe) {
      const auto point = disc.sample(random);
      count += point.x > -400 && distance(point, {.x = keep.x}) > keep.radius + 60 ? 1 : 0;
    }
    all_usable += count;
  }
  ASSERT_EQ(std::ranges::min(usable), 0);
  for (std::size_t i = 0; i < usable.size(); ++i) {
    int groups = 0;
    for (int group = 0; group < GetParam(); ++group) {
      groups += sub_zones.home_of(group).disc.centre == sub_zones.discs()[i].centre ? 1 : 0;
    }
    EXPECT_NEAR(1.0 * groups / GetParam(), 1.0 * usable[i] / all_usable,
                GetParam() > 1000 ? 0.01 : 0.04)
        << "sub-zone " << i;
  }
}

TEST_P(SubZonesByALake, GiveEachGroupAPlotWithinItsSubZone) {
  Random random{Seed{3}};
  for (int group = 0; group < GetParam(); ++group) {
    const auto plot = sub_zones.home_of(group);
    ASSERT_LE(distance(plot.sample(random), plot.disc.centre), sub_zones.discs().front().radius);
  }
}

INSTANTIATE_TEST_SUITE_P(FewOrManyGroups, SubZonesByALake, testing::Values(500, 50'000));

}  // namespace
}  // namespace populace
