#include "src/placement/area.hpp"

#include <algorithm>
#include <cmath>
#include <gtest/gtest.h>
#include <map>
#include <numbers>
#include <populace/definitions.hpp>
#include <utility>

#include "src/placement/outline.hpp"

namespace populace {
namespace {

Polygon horseshoe() {
  return {{0, 0}, {30, 0}, {30, 20}, {20, 20}, {20, 10}, {10, 10}, {10, 20}, {0, 20}};
}

Polygon random_star(Random& random, int corners) {
  Polygon star;
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / corners;
    const double reach = random.between(5, 100);
    star.push_back({.x = reach * std::cos(angle), .z = reach * std::sin(angle)});
  }
  return star;
}

/// By the winding angle, which shares nothing with the code under test.
bool winds_around(const Polygon& polygon, Vec2 point) {
  double angle = 0;
  Vec2 from = polygon.back();
  for (const Vec2 to : polygon) {
    angle += std::remainder(
        std::atan2(to.z - point.z, to.x - point.x) - std::atan2(from.z - point.z, from.x - point.x),
        2 * std::numbers::pi);
    from = to;
  }
  return std::abs(angle) > std::numbers::pi;
}

TEST(Area, AConcavePolygonIsUniformByAreaInEitherWinding) {
  auto reversed = horseshoe();
  std::ranges::reverse(reversed);
  for (const auto& polygon : {horseshoe(), reversed}) {
    const Area area{{.polygon = polygon}};
    Random random{Seed{1}};
    std::map<std::pair<double, double>, int> squares;
    for (int i = 0; i < 10'000; ++i) {
      const auto [x, z] = area.sample(random);
      ++squares[{std::floor(x / 5), std::floor(z / 5)}];
    }
    EXPECT_EQ(squares.size(), 20U);
    for (const auto& [square, count] : squares) {
      EXPECT_NEAR(count, 500, 90);
    }
  }
}

TEST(Area, SamplesOfAnyStarFallInsideIt) {
  Random random{Seed{2}};
  for (int corners = 3; corners < 60; ++corners) {
    const auto star = random_star(random, corners);
    const Area area{{.polygon = star}};
    for (int i = 0; i < 100; ++i) {
      ASSERT_TRUE(winds_around(star, area.sample(random))) << corners << " corners";
    }
  }
}

TEST(Area, ASliverIsSampledAlongItsWholeLength) {
  const Area area{{.polygon = {{0, 0}, {1, 0}, {1e8 + 1, 1e8}, {1e8, 1e8}}}};
  Random random{Seed{3}};
  int upper = 0;
  for (int i = 0; i < 1000; ++i) {
    const auto [x, z] = area.sample(random);
    ASSERT_NEAR(x - z, 0.5, 0.501);
    upper += z > 5e7 ? 1 : 0;
  }
  EXPECT_NEAR(upper, 500, 70);
}

TEST(Area, ARectangleNeverGivesItsUpperEdges) {
  const double low = 1e9 - 1;
  const double high = std::nextafter(low, 1e9);
  const Area area{{.polygon = {{high, high}, {high, low}, {low, low}, {low, high}}}};
  Random random{Seed{4}};
  for (int i = 0; i < 100; ++i) {
    EXPECT_EQ(area.sample(random), (Vec2{low, low}));
  }
}

TEST(Area, DistanceIsZeroInsideAndMeasuredToTheNearestEdge) {
  const Area disc{{.x = 10, .radius = 5}};
  EXPECT_EQ(disc.distance_to({12, 0}), 0);
  EXPECT_EQ(disc.distance_to({10, 25}), 20);

  const Area rectangle{{.polygon = {{0, 0}, {4, 0}, {4, 2}, {0, 2}}}};
  EXPECT_EQ(rectangle.distance_to({1, 1}), 0);
  EXPECT_EQ(rectangle.distance_to({7, 6}), 5);

  const Area bent{{.polygon = horseshoe()}};
  EXPECT_EQ(bent.distance_to({5, 15}), 0);
  EXPECT_EQ(bent.distance_to({13, 18}), 3);
  EXPECT_EQ(bent.distance_to({-3, -4}), 5);

  const Area points{{.radius = 2, .points = {{.x = 0}, {.x = 100}}}};
  EXPECT_EQ(points.distance_to({101, 0}), 0);
  EXPECT_EQ(points.distance_to({60, 0}), 38);
}

TEST(Area, BoundsHoldTheWholeAreaAndNoMore) {
  EXPECT_EQ((Area{{.x = 10, .z = 1, .radius = 5}}.bounds()), (Box{{5, -4}, {15, 6}}));
  EXPECT_EQ((Area{{.x = 99, .polygon = horseshoe()}}.bounds()), (Box{{0, 0}, {30, 20}}));
  EXPECT_EQ((Area{{.radius = 2, .points = {{.x = 10}, {.x = 20, .z = 5}}}}.bounds()),
            (Box{{8, -2}, {22, 7}}));
}

TEST(Outline, AgreesWithTheWindingAngle) {
  Random random{Seed{5}};
  for (const int corners : {3, 4, 7, 30, 300}) {
    const auto star = random_star(random, corners);
    const Outline outline{star};
    for (int i = 0; i < 500; ++i) {
      // Level with a corner is where counting crossings goes wrong.
      const Vec2 point{.x = random.between(-100, 100),
                       .z = i % 2 == 0 ? random.between(-100, 100) : star[i % corners].z};
      ASSERT_EQ(outline.contains(point), winds_around(star, point)) << corners << " corners";
    }
  }
}

TEST(Outline, HoldsItsEdgesAndCorners) {
  const Outline outline{horseshoe()};
  for (const Vec2 point : {Vec2{30, 20}, Vec2{15, 10}, Vec2{0, 5}, Vec2{30, 5}, Vec2{25, 20}}) {
    EXPECT_TRUE(outline.contains(point)) << point.x << ", " << point.z;
  }
  EXPECT_FALSE(outline.contains({15, 20}));
}

}  // namespace
}  // namespace populace
