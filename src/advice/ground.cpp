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

/// From this delay on, a refused placement is a loss that players notice.
constexpr double long_delay_seconds = 600;
constexpr double tolerated_long_refusals = 0.001;

bool has_exact_points(const SpawnerDefinition& spawner) {
  return !spawner.points.empty() && spawner.radius == 0;
}

/// The greatest distance between two places in the area, or a little more.
double span_of_area(const SpawnerDefinition& spawner) {
  if (spawner.polygon.empty() && spawner.points.empty()) {
    return 2 * spawner.radius;
  }
  const auto box = Area{spawner}.bounds();
  return distance(box.min, box.max);
}

bool is_blocked_point(const SpawnPoint& point, const Terrain& terrain) {
  return is_listed(point) && !terrain.allows({.x = point.x, .z = point.z});
}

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

/// Points with no radius can be judged one by one. Answers whether any is free.
bool review_exact_points(const std::vector<SpawnPoint>& points, const Terrain& terrain,
                         const FieldPath& path, WarningList& warnings) {
  const auto is_blocked = [&](const SpawnPoint& point) { return is_blocked_point(point, terrain); };
  const auto blocked = std::ranges::count_if(points, is_blocked);
  const auto listed = std::ranges::count_if(points, is_listed);
  if (blocked == listed) {
    review_share(0, 1, path, warnings);
  } else if (blocked > 0) {
    warnings.add(WarningCode::points_blocked,
                 (path / "points")[std::ranges::find_if(points, is_blocked) - points.begin()],
                 fmt::format("is on no-go ground, so nothing spawns there ({} of the {} points)",
                             blocked, listed));
  }
  return blocked < listed;
}

/// Whether the probes of a biome lie close enough to find any ground that a player's ring fills.
bool can_probe_biome(const SpawnerDefinition& spawner) {
  constexpr double most_rings_across = 32;
  const double span = span_of_area(spawner);
  return span > 0 && span <= most_rings_across * spawner.around_players->max_distance;
}

/// A spawner works only while a player is near, and then that player may rule out all its ground.
void review_avoidance(const SpawnerDefinition& spawner, const FieldPath& path,
                      WarningList& warnings) {
  const auto* within = spawner.proximity ? std::get_if<PlayerWithin>(&*spawner.proximity) : nullptr;
  if (within != nullptr && spawner.avoid_players > 0 &&
      spawner.avoid_players > within->unload_distance() + span_of_area(spawner)) {
    warnings.add(WarningCode::never_spawns, path / "avoid_players",
                 fmt::format("rules out the whole area for any player who is near enough to keep "
                             "it loaded ({}), so nothing spawns",
                             within->unload_distance()));
  }
  if (spawner.around_players && spawner.avoid_players >= spawner.around_players->max_distance) {
    warnings.add(WarningCode::never_spawns, path / "avoid_players",
                 "rules out the whole ring of around_players, so nothing spawns");
  }
}

void review_spacing(const SpawnerDefinition& spawner, const FieldPath& path,
                    WarningList& warnings) {
  if (spawner.spacing == 0 || spawner.count == 1 || spawner.around_players) {
    return;
  }
  if (spawner.spacing > (spawner.pack_radius ? *spawner.pack_radius : span_of_area(spawner))) {
    warnings.add(WarningCode::never_spawns, path / "spacing",
                 fmt::format("is more than {}, so no second entity spawns beside the first",
                             spawner.pack_radius ? "pack_radius" : "the area is wide"));
  }
}

}  // namespace

GroundAdvisor::GroundAdvisor(const SpawnerOptions& world)
    : terrains_{world},
      delays_{world},
      attempts_{static_cast<double>(std::max<std::int64_t>(world.placement_attempts, 1))} {}

void GroundAdvisor::review(const SpawnerDefinition& spawner, const FieldPath& path,
                           WarningList& warnings) const {
  if (review_area(spawner, path, warnings)) {
    review_retry(spawner, path, warnings);
  }
  review_avoidance(spawner, path, warnings);
  review_spacing(spawner, path, warnings);
}

bool GroundAdvisor::review_area(const SpawnerDefinition& spawner, const FieldPath& path,
                                WarningList& warnings) const {
  const auto& terrain = terrains_.terrain_of(spawner.zone);
  if (has_exact_points(spawner)) {
    return review_exact_points(spawner.points, terrain, path, warnings);
  }
  if (spawner.around_players && !can_probe_biome(spawner)) {
    return true;
  }
  const double allowed = allowed_share(Area{spawner}, terrain, attempts_);
  // How much of a biome is refused depends on where its players go.
  if (!spawner.around_players || allowed == 0) {
    review_share(allowed, attempts_, path, warnings);
  }
  return allowed > 0;
}

void GroundAdvisor::review_retry(const SpawnerDefinition& spawner, const FieldPath& path,
                                 WarningList& warnings) const {
  const double delay = delays_.ordinary(spawner);
  if (spawner.retry_seconds || delay < long_delay_seconds) {
    return;
  }
  std::string_view refuser;
  if (spawner.avoid_players > 0) {
    refuser = "avoid_players";
  } else if (spawner.around_players) {
    refuser = "around_players";
  } else if (spawner.spacing > 0 && spawner.count > 1) {
    refuser = "spacing";
  } else if (terrain_may_refuse(spawner)) {
    refuser = "the terrain";
  } else {
    return;
  }
  warnings.add(WarningCode::slow_retry, path,
               fmt::format("a placement that {} refuses is tried again only after the whole delay "
                           "of {} seconds; give it retry_seconds",
                           refuser, delay));
}

bool GroundAdvisor::terrain_may_refuse(const SpawnerDefinition& spawner) const {
  const auto& terrain = terrains_.terrain_of(spawner.zone);
  if (has_exact_points(spawner)) {
    // No free point is tried twice before all have been.
    const auto blocked = std::ranges::count_if(
        spawner.points, [&](const SpawnPoint& point) { return is_blocked_point(point, terrain); });
    return static_cast<double>(blocked) >= attempts_;
  }
  constexpr int probes = 512;
  const Area area{spawner};
  Random random{Seed{0}};
  double refused = 0;
  for (int probe = 0; probe < probes; ++probe) {
    const double scatter = spawner.count > 1 ? spawner.pack_radius.value_or(0) : 0;
    refused += terrain.allows(random.in_disc(area.sample(random), scatter)) ? 0 : 1;
  }
  return std::pow(refused / probes, attempts_) > tolerated_long_refusals;
}

}  // namespace populace
