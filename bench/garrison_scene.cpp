#include "bench/garrison_scene.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>
#include <utility>

#include "src/placement/distance.hpp"
#include "src/placement/outline.hpp"
#include "src/placement/random.hpp"

namespace populace::bench {
namespace {

constexpr int buildings_per_village = 250;
constexpr double village_radius = 250;

void add_village(std::vector<Building>& buildings, Vec2 centre, Random& random) {
  for (int i = 0; i < buildings_per_village; ++i) {
    const auto [x, z] = random.in_disc(centre, village_radius);
    buildings.push_back({.x = x, .z = z});
  }
}

Polygon round_lake(Vec2 centre, double radius) {
  constexpr int corners = 64;
  Polygon lake;
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / corners;
    lake.push_back(
        {.x = centre.x + radius * std::cos(angle), .z = centre.z + radius * std::sin(angle)});
  }
  return lake;
}

template <class Closer>
std::int64_t place_all(const SpawnerOptions& scene, std::uint64_t seed, Closer closer) {
  const auto& army = scene.garrisons.front();
  const auto& spacing = army.spacing;
  const double radius = std::get<double>(army.radius);
  const Outline lake{scene.terrain.no_go.front()};
  Random random{Seed{seed}};

  const auto place = [&](Vec2 around, double reach, std::vector<Vec2>& others, double apart) {
    for (std::int64_t attempt = 0; attempt < army.operation_limit; ++attempt) {
      const Vec2 point = random.in_disc(around, reach);
      const auto on_building = [&](const Building& building) {
        return closer(point, {.x = building.x, .z = building.z},
                      building.radius + spacing.buildings);
      };
      const auto on_other = [&](Vec2 other) { return closer(point, other, apart); };
      if (squared_distance(point, {}) <= radius * radius && !lake.contains(point) &&
          std::ranges::none_of(*scene.terrain.loaded_buildings, on_building) &&
          std::ranges::none_of(others, on_other)) {
        others.push_back(point);
        return true;
      }
    }
    return false;
  };

  std::vector<Vec2> centres;
  std::vector<Vec2> units;
  const auto groups = std::llround(std::get<double>(army.amount)) / army.group_size.max;
  for (std::int64_t group = 0; group < groups; ++group) {
    if (place({}, radius, centres, spacing.groups)) {
      for (std::int64_t member = 0; member < army.group_size.max; ++member) {
        place(centres.back(), spacing.group_radius, units, spacing.units);
      }
    }
  }
  return std::ssize(units);
}

}  // namespace

SpawnerOptions lakeside(std::int64_t units) {
  const double radius = 2000 * std::sqrt(static_cast<double>(units) / 1000);
  const Vec2 lake_centre{.x = 0.4 * radius};
  const double lake_radius = std::sqrt(0.3) * radius;

  Random random{Seed{1}};
  std::vector<Building> buildings;
  while (std::ssize(buildings) < 2 * units) {
    const Vec2 centre = random.in_disc({}, radius - village_radius);
    if (distance(centre, lake_centre) > lake_radius + village_radius) {
      add_village(buildings, centre, random);
    }
  }
  return {.seed = 1,
          .kept_jobs = 0,
          .terrain = {.no_go = {round_lake(lake_centre, lake_radius)},
                      .loaded_buildings =
                          std::make_shared<const std::vector<Building>>(std::move(buildings))},
          .garrisons = {{.name = "army",
                         .amount = static_cast<double>(units),
                         .radius = radius,
                         .kinds = {{.kind = "rifle", .weight = 4}, {.kind = "tank"}}}}};
}

std::vector<Building> countryside(std::int64_t count) {
  const double radius = 80 * std::sqrt(static_cast<double>(count));
  Random random{Seed{2}};
  std::vector<Building> buildings;
  while (std::ssize(buildings) < count) {
    add_village(buildings, random.in_disc({}, radius), random);
    for (int farm = 0; farm < buildings_per_village / 10; ++farm) {
      const auto [x, z] = random.in_disc({}, radius);
      buildings.push_back({.x = x, .z = z});
    }
  }
  buildings.resize(count);
  return buildings;
}

std::int64_t place_by_all_pairs(const SpawnerOptions& scene, std::uint64_t seed, PairTest test) {
  if (test == PairTest::plain) {
    return place_all(scene, seed,
                     [](Vec2 a, Vec2 b, double least) { return distance(a, b) < least; });
  }
  return place_all(scene, seed, [](Vec2 a, Vec2 b, double least) {
    return squared_distance(a, b) < least * least;
  });
}

}  // namespace populace::bench
