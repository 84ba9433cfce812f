#include "src/rules/owners/weighted_points.hpp"

#include <gtest/gtest.h>

#include "tests/owners/blueprints.hpp"

namespace populace::test {
namespace {

TEST(PointsWithWeights, AreDrawnByThemAmongThoseThatAreFreeAndUntried) {
  auto listed = row_of_points(7);
  listed[0].weight = 0;
  listed[6].weight = 3;
  WeightedPoints points{listed};
  points.count_entity(1, 1);
  points.count_entity(3, 1);
  points.count_entity(4, 1);
  points.count_entity(3, -1);
  EXPECT_EQ(points.free_points(), 4U);
  Random random{Seed{1}};
  std::map<std::uint32_t, int> drawn;
  for (int draw = 0; draw < 4000; ++draw) {
    ++drawn[points.draw_free(std::array{2U, 5U}, random)];
  }
  EXPECT_NEAR(drawn[6], 3000, 120);
  EXPECT_EQ(drawn[3] + drawn[6], 4000);
}

}  // namespace
}  // namespace populace::test
