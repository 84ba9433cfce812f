#include "src/advice/ground.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>
#include <populace/limits.hpp>

#include "src/placement/area.hpp"

namespace populace {
namespace {

/// The share of spawns that may be put off for want of ground, before it is worth a warning.
constexpr double tolerated_refusals = 0.01;

/// The share of an area that the terrain allows, from random probes. It stops early once the
/// answer is plainly good enough, so that sound worlds are checked quickly.
double allowed_share(const Area& area, const Terrain& terrain, double attempts) {
  constexpr double most_probes = 4096;
  constexpr double telling_hits = 16;
  constexpr double ample_hits = 256;
  Random random{Seed{0}};
  double probes = 0;
  double hits = 0;
  const auto is_plainly_good = [&] {
    return hits >= telling_hits && (hits == probes || hits * attempts / probes >= telling_hits);
  };
  while (probes < most_probes && hits < ample_hits && !is_plainly_good()) {
    ++probes;
    hits += terrain.allows(area.sample(random)) ? 1 : 0;
  }
  return hits / probes;
}

void review_share(double allowed, double attempts, const FieldPath& path, WarningList& warnings) {
  const double refused = std::pow(1 - allowed, attempts);
  if (allowed == 0) {
    warnings.add(WarningCode::area_blocked, path,
                 "lies wholly on no-go ground or off the mask, so nothing spawns");
  } else if (allowed < 0.5 && refused > tolerated_refusals) {
    const double needed = std::ceil(std::log(tolerated_refusals) / std::log(1 - allowed));
    warnings.add(
        WarningCode::area_mostly_blocked, path,
        fmt::format("about {}% of its area is no-go ground, so about {}% of its spawns are put "
                    "off; move it{}",
                    std::floor(100 * (1 - allowed)), std::floor(100 * refused),
                    needed <= limits::attempts
                        ? fmt::format(", or raise placement_attempts to {}", needed)
                        : ""));
  }
}

/// Points with no radius can be judged one by one.
void review_exact_points(const std::vector<SpawnPoint>& points, const Terrain& terrain,
                         const FieldPath& path, WarningList& warnings) {
  const auto is_blocked = [&](const SpawnPoint& point) {
    return !terrain.allows({.x = point.x, .z = point.z});
  };
  const auto blocked = std::ranges::count_if(points, is_blocked);
  if (blocked == std::ssize(points)) {
    review_share(0, 1, path, warnings);
  } else if (blocked > 0) {
    warnings.add(WarningCode::points_blocked,
                 (path / "points")[std::ranges::find_if(points, is_blocked) - points.begin()],
                 fmt::format("is on no-go ground, so nothing spawns there ({} of the {} points)",
                             blocked, points.size()));
  }
}

/// A spawner works only while a player is near, and then that player may rule out all its ground.
void review_avoidance(const SpawnerDefinition& spawner, const Area& area, const FieldPath& path,
                      WarningList& warnings) {
  const auto* within = spawner.proximity ? std::get_if<PlayerWithin>(&*spawner.proximity) : nullptr;
  const bool is_disc = spawner.polygon.empty() && spawner.points.empty();
  const double span = is_disc ? 2 * spawner.radius : distance(area.bounds().min, area.bounds().max);
  if (within != nullptr && spawner.avoid_players > within->unload_distance() + span) {
    warnings.add(WarningCode::never_spawns, path / "avoid_players",
                 fmt::format("rules out the whole area for any player who is near enough to keep "
                             "it loaded ({}), so nothing spawns",
                             within->unload_distance()));
  }
}

}  // namespace

GroundAdvisor::GroundAdvisor(const SpawnerOptions& world)
    : terrains_{world},
      attempts_{static_cast<double>(std::max<std::int64_t>(world.placement_attempts, 1))} {}

void GroundAdvisor::review(const SpawnerDefinition& spawner, const FieldPath& path,
                           WarningList& warnings) const {
  const auto& terrain = terrains_.terrain_of(spawner.zone);
  const Area area{spawner};
  if (!spawner.points.empty() && spawner.radius == 0) {
    review_exact_points(spawner.points, terrain, path, warnings);
  } else {
    review_share(allowed_share(area, terrain, attempts_), attempts_, path, warnings);
  }
  review_avoidance(spawner, area, path, warnings);
}

}  // namespace populace
