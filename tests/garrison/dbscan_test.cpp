#include "src/garrison/dbscan.hpp"

#include <algorithm>
#include <cmath>
#include <gtest/gtest.h>
#include <map>
#include <tuple>

#include "src/garrison/close_pair.hpp"
#include "src/placement/random.hpp"

namespace populace {
namespace {

double squared_span(const Building& a, const Building& b) {
  return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
}

/// For each building, the lowest core building of its cluster, or -1. It tries all pairs.
std::vector<int> labels_by_all_pairs(const std::vector<Building>& all, const TownSearch& search) {
  const auto near = [&](int a, int b) {
    return squared_span(all[a], all[b]) <= search.distance * search.distance;
  };
  const int count = static_cast<int>(all.size());
  std::vector<int> cores;
  for (int a = 0; a < count; ++a) {
    int neighbours = 0;
    for (int b = 0; b < count; ++b) {
      neighbours += near(a, b) ? 1 : 0;
    }
    if (neighbours >= search.min_buildings) {
      cores.push_back(a);
    }
  }
  std::vector<int> labels(count, -1);
  const auto flood = [&](const auto& self, int core, int label) -> void {
    if (labels[core] < 0) {
      labels[core] = label;
      std::ranges::for_each(cores,
                            [&](int next) { near(core, next) ? self(self, next, label) : void(); });
    }
  };
  for (const int core : cores) {
    flood(flood, core, core);
  }
  for (int a = 0; a < count && !cores.empty(); ++a) {
    const int nearest = std::ranges::min(cores, {}, [&](int core) {
      return std::tuple{squared_span(all[a], all[core]), all[core].x, all[core].z};
    });
    labels[a] = near(a, nearest) ? labels[nearest] : -1;
  }
  return labels;
}

std::vector<Town> towns_by_all_pairs(const std::vector<Building>& all, const TownSearch& search) {
  const auto labels = labels_by_all_pairs(all, search);
  std::map<int, std::vector<Building>> clusters;
  for (std::size_t i = 0; i < all.size(); ++i) {
    clusters[labels[i]].push_back(all[i]);
  }
  clusters.erase(-1);
  std::vector<Town> towns;
  for (const auto& [label, members] : clusters) {
    Building sum;
    for (const auto& member : members) {
      sum = {.x = sum.x + member.x, .z = sum.z + member.z};
    }
    const auto size = static_cast<double>(members.size());
    Town town{.x = sum.x / size, .z = sum.z / size, .buildings = std::ssize(members)};
    for (const auto& member : members) {
      town.radius = std::max(town.radius, std::sqrt(squared_span(member, {town.x, town.z})));
    }
    towns.push_back(town);
  }
  std::ranges::sort(towns, {}, [](const Town& town) { return std::tuple{town.x, town.z}; });
  return towns;
}

/// On a lattice, so that duplicates and exact distances are common and sums are exact.
std::vector<Building> random_villages(Random& random) {
  std::vector<Building> buildings;
  for (int village = 0; village < 8; ++village) {
    const auto centre = random.in_disc({}, 600);
    const double radius = random.between(10, 400);
    for (auto count = random.below(70); count > 0; --count) {
      const auto [x, z] = random.in_disc(centre, radius);
      buildings.push_back({.x = 10 * std::round(x / 10), .z = 10 * std::round(z / 10)});
    }
  }
  return buildings;
}

TEST(Dbscan, AgreesWithTryingAllPairs) {
  std::size_t found = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random{Seed{seed}};
    const auto buildings = random_villages(random);
    const TownSearch search{.distance = 10.0 * static_cast<double>(1 + random.below(13)),
                            .min_buildings = static_cast<std::int64_t>(1 + random.below(12))};
    auto towns = find_towns(buildings, search);
    for (auto& town : towns) {
      town.name.clear();
    }
    ASSERT_TRUE(towns == towns_by_all_pairs(buildings, search)) << "seed " << seed;
    found += towns.size();
  }
  EXPECT_GT(found, 300U);
}

TEST(Dbscan, AStreetOfBuildingsExactlyTheDistanceApartIsOneTown) {
  std::vector<Building> street{{.x = 90'000}};
  for (int house = 0; house < 101; ++house) {
    street.push_back({.x = 100.0 * house, .z = -7});
  }
  const Town town{.name = "town@5000,-7", .x = 5000, .z = -7, .radius = 5000, .buildings = 101};
  EXPECT_EQ(find_towns(street, {.distance = 100, .min_buildings = 3}), std::vector{town});
  EXPECT_TRUE(find_towns(street, {.distance = 100, .min_buildings = 4}).empty());
  EXPECT_TRUE(find_towns({}, {}).empty());
}

TEST(Dbscan, NeitherOrderNorAVillageElsewhereChangesATown) {
  Random random{Seed{1}};
  auto buildings = random_villages(random);
  for (auto& building : buildings) {
    building.x += random.uniform();
  }
  const auto before = find_towns(buildings, {});
  std::ranges::reverse(buildings);
  buildings.insert(buildings.begin(), 5, Building{.x = -1e6});
  auto after = find_towns(buildings, {});
  after.erase(after.begin());
  ASSERT_FALSE(before.empty());
  EXPECT_EQ(after, before);
}

TEST(Dbscan, TownsWithOneRoundedCentreGetDifferentNames) {
  const std::vector<Building> huts{{.x = 1e9 - 0.25}, {.x = 1e9}};
  const auto towns = find_towns(huts, {.distance = 1e-12, .min_buildings = 1});
  ASSERT_EQ(towns.size(), 2U);
  EXPECT_EQ(towns[0].name, "town@1000000000,0");
  EXPECT_EQ(towns[1].name, "town@1000000000,0#2");
}

TEST(Dbscan, TwoHugeClumpsJustOutOfReachStayTwoTowns) {
  Random random{Seed{1}};
  std::vector<Building> buildings;
  for (int i = 0; i < 400'000; ++i) {
    const auto [x, z] = random.in_disc(i % 2 == 0 ? Vec2{} : Vec2{.x = 85, .z = 85}, 10);
    buildings.push_back({.x = x, .z = z});
  }
  const auto towns = find_towns(buildings, {});
  ASSERT_EQ(towns.size(), 2U);
  EXPECT_EQ(towns[0].buildings, 200'000);
}

TEST(ClosePair, FindsTheOneClosestPairOfTwoLargeSets) {
  Random random{Seed{1}};
  for (int round = 0; round < 20; ++round) {
    std::vector<Vec2> one(200);
    std::vector<Vec2> other(200);
    std::ranges::generate(one, [&] { return random.in_disc({}, 30); });
    std::ranges::generate(other, [&] { return random.in_disc({.x = 50, .z = 50}, 30); });
    double least = 1e9;
    for (const auto a : one) {
      for (const auto b : other) {
        least = std::min(least, std::hypot(a.x - b.x, a.z - b.z));
      }
    }
    EXPECT_TRUE(has_close_pair(one, other, least + 1e-9));
    EXPECT_FALSE(has_close_pair(one, other, least - 1e-9));
  }
}

}  // namespace
}  // namespace populace
