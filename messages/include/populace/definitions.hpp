#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
#include <populace/conditions.hpp>
#include <populace/geometry.hpp>
#include <populace/ids.hpp>
#include <populace/payload.hpp>
#include <string>
#include <vector>

namespace populace {

struct SpawnPoint {
  double x = 0;
  double z = 0;
  std::optional<double> y{};          ///< else the definition's
  std::optional<double> facing{};     ///< else the definition's
  std::optional<std::string> kind{};  ///< else the definition's `kind`, or a draw from `kinds`

  bool operator==(const SpawnPoint&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnPoint, (), (x, z, y, facing, kind))

struct WeightedKind {
  static constexpr std::array required{"kind"};

  std::string kind{};
  double weight = 1;                  ///< relative; 0 is never drawn
  std::optional<std::int64_t> max{};  ///< drawn only while fewer are alive; not for sets
  Payload appearance{};               ///< else the definition's

  bool operator==(const WeightedKind&) const = default;
};
BOOST_DESCRIBE_STRUCT(WeightedKind, (), (kind, weight, max, appearance))

/// Keeps `count` entities alive. The area is a disc, `points` or a `polygon`.
struct SpawnerDefinition {
  std::string name{};  ///< optional; adding a name again updates that spawner
  std::string zone{};
  InstanceId instance{};           ///< must be active; the spawner ends with it
  bool instance_template = false;  ///< populates each instance of the zone instead of the zone
  std::int64_t count = 1;          ///< 0 to 1,000,000
  double x = 0;
  double z = 0;
  double radius = 0;  ///< of the disc, or of the random offset around each of `points`
  std::vector<SpawnPoint> points{};
  Polygon polygon{};
  double y = 0;
  double facing = 0;
  std::string kind{};
  std::vector<WeightedKind> kinds{};  ///< instead of `kind`
  Payload appearance{};               ///< at most 64 KiB
  double respawn_seconds = 0;         ///< 0 means `default_respawn_seconds`; at most 10 years
  double respawn_jitter_seconds = 0;  ///< a uniform 0..J is added to each delay
  std::optional<Respawn> respawn{};   ///< instead of `respawn_seconds`
  When when{};
  std::string cleared_flag{};  ///< set when a defeat leaves the spawner with no entity
  double chance = 1;           ///< 0 to 1, rolled for each fresh spawn
  std::optional<Proximity> proximity{};
  double avoid_players = 0;                      ///< candidates closer to a player are refused
  std::optional<double> forget_after_seconds{};  ///< how long an unloaded entity is remembered
  double chance_step =
      0;  ///< 0 to 1, added to a slot's chance for each roll lost since it last won

  bool operator==(const SpawnerDefinition&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnerDefinition, (),
                      (name, zone, instance, instance_template, count, x, z, radius, points,
                       polygon, y, facing, kind, kinds, appearance, respawn_seconds,
                       respawn_jitter_seconds, respawn, when, cleared_flag, chance, proximity,
                       avoid_players, forget_after_seconds, chance_step))

/// Spawns `total` entities at a pace, and never respawns them.
struct SpawnSetDefinition {
  std::string name{};
  std::string zone{};
  InstanceId instance{};
  std::int64_t total = 1;     ///< 0 to 1,000,000
  double pacing_seconds = 0;  ///< between spawns; 0 or less spawns all at once
  double x = 0;               ///< without `points`, every spawn lands exactly here, unasked
  double z = 0;
  double radius = 0;  ///< of the random offset around each of `points`
  std::vector<SpawnPoint> points{};
  double y = 0;
  double facing = 0;
  std::string kind{};
  std::vector<WeightedKind> kinds{};
  Payload appearance{};

  bool operator==(const SpawnSetDefinition&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnSetDefinition, (),
                      (name, zone, instance, total, pacing_seconds, x, z, radius, points, y, facing,
                       kind, kinds, appearance))

/// Where a boss appears: at `x`, `z`, or at the game's entity announced as `anchor`.
struct Lair {
  std::string name{};
  std::string zone{};
  double x = 0;
  double z = 0;
  std::string anchor{};

  bool operator==(const Lair&) const = default;
};
BOOST_DESCRIBE_STRUCT(Lair, (), (name, zone, x, z, anchor))

/// One entity in the whole world, which counts down in game days and takes turns between lairs.
struct BossDefinition {
  std::string name{};  ///< required
  std::string kind{};
  Payload appearance{};
  bool enabled = true;                       ///< when false, nothing counts down or spawns
  std::int64_t respawn_days = 10;            ///< at least 1
  std::optional<std::int64_t> first_days{};  ///< else `respawn_days`; 0 attempts at the start
  std::int64_t max_power = 2;                ///< power starts at 1
  std::vector<Lair> lairs{};                 ///< one or more

  bool operator==(const BossDefinition&) const = default;
};
BOOST_DESCRIBE_STRUCT(BossDefinition, (),
                      (name, kind, appearance, enabled, respawn_days, first_days, max_power, lairs))

/// A zone itself, or one of its instances.
struct InstanceRef {
  std::string zone{};
  InstanceId instance{};

  auto operator<=>(const InstanceRef&) const = default;
};
BOOST_DESCRIBE_STRUCT(InstanceRef, (), (zone, instance))

}  // namespace populace
