#include "src/rules/owners/tally.hpp"

#include <gtest/gtest.h>
#include <set>

#include "tests/owners/blueprints.hpp"

namespace populace::test {
namespace {

std::vector<std::uint32_t> draw_all(Tally& tally, std::uint64_t seed) {
  Random random{Seed{seed}};
  std::vector<std::uint32_t> drawn;
  drawn.reserve(tally.free_points());
  for (std::size_t nth = 0; nth < tally.free_points(); ++nth) {
    drawn.push_back(tally.draw_free_point(nth, random));
  }
  return drawn;
}

TEST(ATally, CountsOnlyTheKindsThatHaveAMax) {
  Tally tally{*blueprint({.kinds = {{.kind = "alpha", .max = 2}, {.kind = "wolf"}}})};
  tally.add({.kind = "alpha"});
  tally.add({.kind = "alpha"});
  tally.add({.kind = "wolf"});
  EXPECT_TRUE(tally.is_full(0));
  EXPECT_FALSE(tally.is_full(1));
  tally.remove({.kind = "alpha"});
  EXPECT_FALSE(tally.is_full(0));
}

TEST(ATally, FreesAPointWhenTheLastWhoSharesItIsGone) {
  Tally tally{*blueprint({.points = row_of_points(2)})};
  tally.add({.point = 1});
  tally.add({.point = 1});
  tally.remove({.point = 1});
  EXPECT_EQ(tally.free_points(), 1U);
  tally.remove({.point = 1});
  EXPECT_EQ(tally.free_points(), 2U);
}

TEST(ATally, IgnoresAPointThatTheDefinitionNoLongerHas) {
  Tally tally{*blueprint({.points = row_of_points(2)})};
  tally.add({.point = 2});
  EXPECT_EQ(tally.free_points(), 2U);
}

TEST(ATally, DrawsEachFreePointOnce) {
  Tally tally{*blueprint({.points = row_of_points(6)})};
  tally.add({.point = 0});
  tally.add({.point = 3});
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const auto drawn = draw_all(tally, seed);
    EXPECT_EQ(std::multiset(drawn.begin(), drawn.end()),
              (std::multiset<std::uint32_t>{1, 2, 4, 5}));
  }
}

TEST(ATally, DrawsTheSameAfterARestartAsWithoutOne) {
  const auto plan = blueprint({.points = row_of_points(30)});
  Tally running{*plan};
  for (const std::uint32_t point : {20U, 4U, 11U, 7U}) {
    running.add({.point = point});
  }
  running.remove({.point = 4});
  Tally restarted{*plan};
  for (const std::uint32_t point : {7U, 11U, 20U}) {
    restarted.add({.point = point});
  }
  EXPECT_EQ(draw_all(running, 1), draw_all(restarted, 1));
}

}  // namespace
}  // namespace populace::test
