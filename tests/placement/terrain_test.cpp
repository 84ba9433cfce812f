#include "src/placement/terrain.hpp"

#include <cmath>
#include <gtest/gtest.h>
#include <populace/options.hpp>
#include <utility>

namespace populace {
namespace {

/// The half of a 10 by 10 square that lies below its diagonal.
Polygon wedge_at(double x) { return {{x, 0}, {x + 10, 0}, {x, 10}}; }

std::shared_ptr<const GreyImage> image_of(std::size_t width, std::vector<std::uint8_t> pixels) {
  return std::make_shared<const GreyImage>(
      GreyImage{.width = width, .height = pixels.size() / width, .pixels = std::move(pixels)});
}

TEST(Terrain, RefusesEachNoGoPolygonWhetherTheyAreFewOrMany) {
  for (const int count : {1, 1000}) {
    TerrainDefinition definition;
    for (int i = 0; i < count; ++i) {
      definition.no_go.push_back(wedge_at(20.0 * i));
    }
    const Terrain terrain{definition};
    for (int i = 0; i < count; ++i) {
      ASSERT_FALSE(terrain.allows({20.0 * i + 2, 2}));
      ASSERT_FALSE(terrain.allows({20.0 * i + 5, 5}));
      ASSERT_TRUE(terrain.allows({20.0 * i + 8, 8}));
    }
  }
}

TEST(Terrain, AMaskAllowsOnlyItsGoodPixels) {
  const Terrain terrain{{.mask = Mask{.x = 100,
                                      .z = 200,
                                      .cell = 10,
                                      .no_go = {0, 7},
                                      .loaded = image_of(3, {0, 255, 7, 1, 0, 1})}}};
  EXPECT_TRUE(terrain.allows({110, 200}));
  EXPECT_TRUE(terrain.allows({129.9, 219.9}));
  for (const Vec2 point : {Vec2{109.9, 200}, Vec2{120, 200}, Vec2{110, 210}, Vec2{99.9, 215},
                           Vec2{130, 215}, Vec2{105, 220}, Vec2{115, 199.9}, Vec2{-1e9, 1e9}}) {
    EXPECT_FALSE(terrain.allows(point)) << point.x << ", " << point.z;
  }
}

TEST(Terrain, APixelBeginsExactlyAtItsMultipleOfTheCell) {
  std::vector<std::uint8_t> stripes(200);
  for (std::size_t column = 0; column < stripes.size(); column += 2) {
    stripes[column] = 1;
  }
  const Terrain terrain{{.mask = Mask{.x = 0.3, .cell = 0.1, .loaded = image_of(200, stripes)}}};
  for (int column = 0; column < 200; ++column) {
    const double border = 0.3 + column * 0.1;
    ASSERT_EQ(terrain.allows({border, 0}), column % 2 == 0) << column;
    ASSERT_EQ(terrain.allows({std::nextafter(border, 0.0), 0}), column % 2 == 1) << column;
  }
}

TEST(ZoneTerrains, AZoneStandsOnTheWorldsTerrainUnlessItHasItsOwn) {
  const ZoneTerrains terrains{{.terrain = {.no_go = {wedge_at(0)}},
                               .zones = {{.name = "field"},
                                         {.name = "cave", .terrain = TerrainDefinition{}},
                                         {.name = "mine", .terrain = TerrainDefinition{}}}}};
  EXPECT_FALSE(terrains.terrain_of("field").allows({1, 1}));
  EXPECT_FALSE(terrains.terrain_of("undeclared").allows({1, 1}));
  EXPECT_TRUE(terrains.terrain_of("cave").allows({1, 1}));
  EXPECT_EQ(terrains.terrain_id_of("field"), terrains.terrain_id_of("undeclared"));
  EXPECT_NE(terrains.terrain_id_of("cave"), terrains.terrain_id_of("field"));
  EXPECT_NE(terrains.terrain_id_of("cave"), terrains.terrain_id_of("mine"));
}

}  // namespace
}  // namespace populace
