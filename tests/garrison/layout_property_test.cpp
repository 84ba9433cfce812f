// Random terrains and templates, judged by a checker that tries all pairs and shares no geometry
// with the pipeline.

#include <algorithm>
#include <cmath>
#include <gtest/gtest.h>
#include <set>
#include <utility>

#include "tests/garrison/queue_rig.hpp"
#include "tests/placement/function_policy.hpp"

namespace populace {
namespace {

constexpr double rounding = 1e-6;

template <class A, class B>
double apart(const A& a, const B& b) {
  return std::hypot(a.x - b.x, a.z - b.z);
}

bool in_triangle(const Polygon& corners, const Unit& unit) {
  int lefts = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec2 a = corners[i];
    const Vec2 b = corners[(i + 1) % 3];
    lefts += (b.x - a.x) * (unit.z - a.z) > (b.z - a.z) * (unit.x - a.x) ? 1 : 0;
  }
  return lefts == 0 || lefts == 3;
}

bool on_good_pixel(const Mask& mask, const Unit& unit) {
  const auto column = static_cast<std::size_t>((unit.x - mask.x) / mask.cell);
  const auto row = static_cast<std::size_t>((unit.z - mask.z) / mask.cell);
  return mask.loaded->pixels.at(row * mask.loaded->width + column) != 0;
}

TerrainDefinition random_terrain(Random& random) {
  TerrainDefinition terrain;
  for (auto lakes = random.below(25); lakes > 0; --lakes) {
    const auto centre = random.in_disc({}, 700);
    terrain.no_go.push_back(
        {random.in_disc(centre, 500), random.in_disc(centre, 500), random.in_disc(centre, 500)});
  }
  if (random.below(2) == 0) {
    GreyImage image{.width = 40, .height = 40, .pixels = std::vector<std::uint8_t>(1600)};
    std::ranges::generate(image.pixels, [&] { return static_cast<std::uint8_t>(random.below(4)); });
    terrain.mask =
        Mask{.x = -1000, .z = -1000, .cell = 50, .loaded = std::make_shared<GreyImage>(image)};
  }
  std::vector<Building> buildings(random.below(150));
  for (auto& building : buildings) {
    const auto [x, z] = random.in_disc({}, 800);
    building = {.x = x, .z = z, .radius = random.between(0, random.below(30) == 0 ? 150 : 10)};
  }
  terrain.loaded_buildings = std::make_shared<std::vector<Building>>(buildings);
  return terrain;
}

GarrisonDefinition random_template(Random& random, std::string name) {
  const auto up_to = [&](std::uint64_t most) {
    return static_cast<std::int64_t>(random.below(most + 1));
  };
  return {
      .name = std::move(name),
      .amount = Spread{.min = 1, .nominal = 40, .max = 150, .nudge = random.uniform()},
      .radius = random.between(0, 600),
      .sub_zones = random.between(1, 12),
      .group_size = {.min = 1, .max = 1 + up_to(11)},
      .kinds = {{.kind = "rifle"}, {.kind = "tank", .weight = 9, .min = 1, .max = 1 + up_to(9)}},
      .extras = {{.kind = "truck", .count = up_to(2)}},
      .spacing = {.groups = random.between(0, 100),
                  .units = random.between(0, 40),
                  .buildings = random.between(0, 60),
                  .group_radius = random.between(5, 120),
                  .relax = random.uniform()},
      .operation_limit = 1 + up_to(40)};
}

/// Refuses some candidates and pushes others about, and remembers every place that it approved.
struct FicklePolicy {
  std::set<std::pair<double, double>> approved;
  FunctionPolicy policy{[this](const PlacementCandidate& candidate) -> std::optional<Pose> {
    auto pose = candidate.pose;
    if (pose.facing < 60) {
      return std::nullopt;
    }
    pose.x += pose.facing < 180 ? pose.facing - 120 : 0;
    approved.emplace(pose.x, pose.z);
    return pose;
  }};
};

void check_ground(const Unit& unit, const TerrainDefinition& terrain, const Spacing& spacing) {
  for (const auto& lake : terrain.no_go) {
    ASSERT_FALSE(in_triangle(lake, unit));
  }
  ASSERT_TRUE(!terrain.mask || on_good_pixel(*terrain.mask, unit));
  for (const auto& building : *terrain.loaded_buildings) {
    ASSERT_GE(apart(unit, building) + rounding, building.radius + spacing.buildings);
  }
}

void check_totals(const JobRecord& job, const GarrisonDefinition& definition) {
  EXPECT_EQ(job.placed, std::ssize(units_of(job)));
  EXPECT_LE(job.placed, job.requested);
  EXPECT_EQ(job.status, job.placed > 0 ? JobStatus::completed : JobStatus::failed);
  EXPECT_LE(kinds_of(job)["tank"], *definition.kinds[1].max);
  for (const auto& group : job.groups) {
    EXPECT_FALSE(group.units.empty());
    EXPECT_LE(std::ssize(group.units), definition.group_size.max + definition.extras[0].count);
  }
}

/// Everything that stands on one terrain.
class Checker {
 public:
  explicit Checker(TerrainDefinition terrain) : terrain_{std::move(terrain)} {}

  void admit(const JobRecord& job, const Spacing& spacing) {
    for (const auto& group : job.groups) {
      for (const auto& other : groups_) {
        ASSERT_GE(apart(group, other) + rounding, spacing.groups * (1 - spacing.relax));
      }
      groups_.push_back({.x = group.x, .z = group.z});
      for (const auto& unit : group.units) {
        ASSERT_LE(apart(unit, job), job.radius + rounding);
        ASSERT_LE(apart(unit, group), spacing.group_radius + rounding);
        admit(unit, spacing);
      }
    }
  }

 private:
  void admit(const Unit& unit, const Spacing& spacing) {
    check_ground(unit, terrain_, spacing);
    for (const auto& other : units_) {
      ASSERT_GE(apart(unit, other) + rounding, spacing.units * (1 - spacing.relax));
    }
    units_.push_back({.x = unit.x, .z = unit.z});
  }

  TerrainDefinition terrain_;
  std::vector<Vec2> groups_;
  std::vector<Vec2> units_;
};

SpawnerOptions random_world(std::uint64_t seed) {
  Random random{Seed{seed}};
  return {.seed = seed,
          .terrain = random_terrain(random),
          .garrisons = {random_template(random, "a"), random_template(random, "b"),
                        random_template(random, "c")}};
}

/// One job for each template, overlapping, in different zones of one terrain.
std::vector<JobRecord> run_every_template(QueueRig& rig) {
  std::vector<JobRecord> jobs;
  jobs.reserve(rig.options.garrisons.size());
  for (const auto& definition : rig.options.garrisons) {
    jobs.push_back(rig.run({.garrison = definition.name,
                            .zone = definition.name,
                            .x = 100.0 * static_cast<double>(jobs.size()),
                            .auto_spawn = jobs.size() != 1}));
  }
  return jobs;
}

TEST(AnyLayout, KeepsEveryRule) {
  std::int64_t placed = 0;
  std::int64_t left_out = 0;
  for (std::uint64_t seed = 0; seed < 120 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    FicklePolicy fickle;
    const bool has_policy = seed % 2 == 0;
    QueueRig rig{random_world(seed), has_policy ? &fickle.policy : nullptr};
    Checker checker{rig.options.terrain};
    for (const auto& job : run_every_template(rig)) {
      const auto& definition = rig.options.garrisons[number(job.job) - 1];
      check_totals(job, definition);
      checker.admit(job, definition.spacing);
      EXPECT_TRUE(!has_policy || std::ranges::all_of(units_of(job), [&](const Unit& unit) {
        return fickle.approved.contains({unit.x, unit.z});
      }));
      placed += job.placed;
      left_out += job.requested - job.placed;
    }
  }
  // The worlds must be both roomy and cramped enough to mean something.
  EXPECT_GT(placed, 10'000);
  EXPECT_GT(left_out, 1000);
}

TEST(AnyLayout, IsTheSameForEverySliceSize) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const auto sliced = [&](std::int64_t operations) {
      auto world = random_world(seed);
      world.yield_operations = operations;
      FicklePolicy fickle;
      QueueRig rig{world, &fickle.policy};
      return run_every_template(rig);
    };
    const auto whole = sliced(1'000'000'000);
    for (const std::int64_t operations : {1, 7, 2000}) {
      EXPECT_TRUE(sliced(operations) == whole) << "seed " << seed << ", slices of " << operations;
    }
  }
}

}  // namespace
}  // namespace populace
