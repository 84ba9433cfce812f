#include "src/placement/random.hpp"

#include <array>
#include <cmath>
#include <gtest/gtest.h>
#include <set>

#include "src/placement/distance.hpp"

namespace populace {
namespace {

TEST(Seed, KeepsItsValueForGood) {
  EXPECT_EQ(Seed{0}.value(), 0xe220a8397b1dcdafU);  // SplitMix64's first output
  EXPECT_EQ(Seed{1}.with("wolves").with(7).value(), 0xac1654a6a058f434U);
}

TEST(Seed, DependsOnEveryPartAndOnTheirOrder) {
  const std::set values{Seed{1}.value(),
                        Seed{1}.with(0).value(),
                        Seed{1}.with("").value(),
                        Seed{1}.with(2).value(),
                        Seed{2}.with(1).value(),
                        Seed{1}.with("ab").with("c").value(),
                        Seed{1}.with("a").with("bc").value(),
                        Seed{1}.with("abc").value(),
                        Seed{1}.with(2).with(3).value(),
                        Seed{1}.with(3).with(2).value()};
  EXPECT_EQ(values.size(), 10U);
}

TEST(Random, GivesTheSameNumbersOnEveryPlatform) {
  auto random = Random::from_state(42);
  EXPECT_EQ(random.uniform(), 0x1.8a3a9d63203a6p-2);
  EXPECT_EQ(random.below(1000), 27U);
}

TEST(Random, GoesOnFromItsStoredState) {
  Random original{Seed{5}};
  original.in_disc({}, 1);
  auto restored = Random::from_state(original.state());
  EXPECT_EQ(restored, original);
  EXPECT_EQ(restored.uniform(), original.uniform());
  EXPECT_NE(original, Random{Seed{5}});
}

TEST(Random, BelowGivesEachValueEquallyOften) {
  Random random{Seed{1}};
  std::array<int, 6> counts{};
  for (int i = 0; i < 6000; ++i) {
    ++counts.at(random.below(counts.size()));
  }
  for (const int count : counts) {
    EXPECT_NEAR(count, 1000, 120);
  }
}

TEST(Random, BetweenNeverRoundsUpToItsUpperBound) {
  Random random{Seed{1}};
  for (int i = 0; i < 100; ++i) {
    EXPECT_EQ(random.between(1e9, std::nextafter(1e9, 2e9)), 1e9);
  }
  EXPECT_EQ(random.between(3, 3), 3);
}

TEST(Random, ADiscIsUniformByArea) {
  Random random{Seed{1}};
  const Vec2 centre{.x = 10, .z = -20};
  int inner = 0;
  int east = 0;
  for (int i = 0; i < 4000; ++i) {
    const auto point = random.in_disc(centre, 100);
    ASSERT_LE(distance(point, centre), 100);
    inner += distance(point, centre) < 50 ? 1 : 0;
    east += point.x > centre.x ? 1 : 0;
  }
  EXPECT_NEAR(inner, 1000, 110);
  EXPECT_NEAR(east, 2000, 130);
  EXPECT_EQ(random.in_disc(centre, 0), centre);
}

}  // namespace
}  // namespace populace
