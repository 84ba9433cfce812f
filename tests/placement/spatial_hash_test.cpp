#include "src/placement/spatial_hash.hpp"

#include <gtest/gtest.h>
#include <map>

#include "src/placement/random.hpp"

namespace populace::test {
namespace {

TEST(ASpatialHash, KeepsTrackOfPointsInCrowdedCells) {
  Random random{Seed{1}};
  SpatialHash<std::uint64_t> grid{10};
  std::map<std::uint64_t, Vec2> places;
  for (int round = 0; round < 2000; ++round) {
    const auto key = random.below(150);
    if (const auto old = places.extract(key)) {
      grid.erase(key, old.mapped());
    } else {
      grid.insert(key, places[key] = {.x = random.between(0, 20)});
    }
    std::map<std::uint64_t, Vec2> found;
    grid.for_each_within({.x = 10}, 10, [&](auto some, Vec2 place) { found[some] = place; });
    ASSERT_EQ(found, places);
  }
}

}  // namespace
}  // namespace populace::test
