#include "src/import/rathena/spawn_area.hpp"

#include <gtest/gtest.h>

#include "src/import/rathena/map_cache.hpp"

namespace populace::rathena {
namespace {

Polygon rectangle(double x0, double z0, double x1, double z1) {
  return {{x0, z0}, {x1, z0}, {x1, z1}, {x0, z1}};
}

class RathenaSpawnArea : public testing::Test {
 protected:
  AreaFit fit(const SpawnLine& line) {
    spawner = {};
    return set_spawn_area(spawner, line, &map);
  }

  void block_all() { map.pixels.assign(map.pixels.size(), blocked_cell); }
  std::uint8_t& cell(std::size_t x, std::size_t y) { return map.pixels[x + y * map.width]; }

  GreyImage map{100, 80, std::vector(8000, free_cell)};
  SpawnerDefinition spawner;
};

TEST_F(RathenaSpawnArea, IsTheMiddleOfOneCellWithSpansOfZeroOrOne) {
  EXPECT_EQ(fit({.x = 40, .y = 50, .xs = 1}), AreaFit::as_written);
  EXPECT_EQ(spawner, (SpawnerDefinition{.x = 40.5, .z = 50.5}));
}

TEST_F(RathenaSpawnArea, ReachesOneLessThanItsSpansAndEndsWithTheMap) {
  fit({.x = 40, .y = 50, .xs = 3});
  EXPECT_EQ(spawner.polygon, rectangle(38, 50, 43, 51));
  fit({.x = 2, .y = 78, .xs = 10, .ys = 10});
  EXPECT_EQ(spawner.polygon, rectangle(0, 69, 12, 80));
}

TEST_F(RathenaSpawnArea, KeepsOffTheEdgeWhereItIsMapWide) {
  fit({.xs = 5, .ys = 5});
  EXPECT_EQ(spawner.polygon, rectangle(15, 15, 85, 65));
  fit({.x = 40, .y = 50, .xs = -1, .ys = 2});
  EXPECT_EQ(spawner.polygon, rectangle(15, 49, 85, 52));
  set_spawn_area(spawner, {}, nullptr);
  EXPECT_EQ(spawner.polygon, rectangle(15, 15, 385, 385));
}

TEST_F(RathenaSpawnArea, BecomesMapWideWithoutAFreeCell) {
  cell(40, 50) = blocked_cell;
  EXPECT_EQ(fit({.x = 40, .y = 50}), AreaFit::widened);
  EXPECT_EQ(spawner, (SpawnerDefinition{.polygon = rectangle(15, 15, 85, 65)}));
}

TEST_F(RathenaSpawnArea, ListsFreeCellsThatAreTooFewToHitByChance) {
  block_all();
  cell(20, 30) = free_cell;
  EXPECT_EQ(fit({}), AreaFit::as_written);
  EXPECT_EQ(spawner, (SpawnerDefinition{.points = {{.x = 20.5, .z = 30.5}}}));
}

TEST_F(RathenaSpawnArea, TakesTheEdgeIfNothingElseIsFree) {
  block_all();
  EXPECT_EQ(fit({}), AreaFit::map_blocked);
  cell(1, 2) = free_cell;
  EXPECT_EQ(fit({}), AreaFit::widened);
  EXPECT_EQ(spawner.points, (std::vector<SpawnPoint>{{.x = 1.5, .z = 2.5}}));
}

TEST_F(RathenaSpawnArea, NeedsItsCentreOnTheMap) {
  EXPECT_EQ(fit({.x = 100, .y = 1, .xs = 9}), AreaFit::centre_off_map);
  EXPECT_EQ(fit({.x = 1, .y = -1}), AreaFit::centre_off_map);
}

}  // namespace
}  // namespace populace::rathena
