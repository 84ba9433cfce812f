#include "src/garrison/building_index.hpp"

#include <algorithm>
#include <cmath>
#include <gtest/gtest.h>

#include "src/placement/random.hpp"

namespace populace {
namespace {

TEST(BuildingIndex, AgreesWithAskingEveryBuilding) {
  Random random{Seed{1}};
  for (const int count : {0, 1, 9, 100, 400}) {
    std::vector<Building> buildings(count);
    for (auto& building : buildings) {
      const auto [x, z] = random.in_disc({.x = 500.0 * static_cast<double>(random.below(2))}, 200);
      building = {.x = x, .z = z, .radius = count == 100 ? random.between(0, 40) : 0};
    }
    const BuildingIndex index{buildings};
    for (int i = 0; i < 1000; ++i) {
      const auto point = random.in_disc({.x = 250}, 600);
      const double reach = random.between(0, 120);
      const auto gap = [&](const Building& building) {
        return std::hypot(building.x - point.x, building.z - point.z);
      };
      const bool clear = std::ranges::all_of(buildings, [&](const Building& building) {
        return gap(building) >= building.radius + reach;
      });
      ASSERT_EQ(index.is_clear(point, reach), clear);
      ASSERT_TRUE(clear || index.may_reach(point, reach));
      ASSERT_EQ(index.count_within(point, reach),
                std::ranges::count_if(
                    buildings, [&](const Building& building) { return gap(building) <= reach; }));
    }
  }
}

TEST(BuildingIndex, ExactlyTheClearanceFromAnEdgeIsClear) {
  const std::vector<Building> tower{{.x = 10, .radius = 5}};
  const BuildingIndex index{tower};
  EXPECT_TRUE(index.is_clear({75, 0}, 60));
  EXPECT_FALSE(index.is_clear({74.999, 0}, 60));
}

}  // namespace
}  // namespace populace
