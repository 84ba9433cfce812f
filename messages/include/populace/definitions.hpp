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

/// A kind that is drawn at one point.
struct PointKind {
  static constexpr std::array required{"kind"};

  std::string kind{};
  double weight = 1;     ///< relative; 0 is never drawn
  Payload appearance{};  ///< else the definition's

  bool operator==(const PointKind&) const = default;
};
BOOST_DESCRIBE_STRUCT(PointKind, (), (kind, weight, appearance))

struct SpawnPoint {
  double x = 0;
  double z = 0;
  std::optional<double> y{};          ///< else the definition's
  std::optional<double> facing{};     ///< else the definition's
  std::optional<std::string> kind{};  ///< else the definition's `kind`, or a draw from `kinds`
  double weight = 1;                  ///< relative; with 0 it is as if it were not listed
  std::vector<PointKind> kinds{};     ///< drawn in place of the definition's
  double respawn_seconds = 0;         ///< after its entity is removed; 0 means the spawner's delay

  bool operator==(const SpawnPoint&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnPoint, (), (x, z, y, facing, kind, weight, kinds, respawn_seconds))

struct WeightedKind {
  static constexpr std::array required{"kind"};

  std::string kind{};
  double weight = 1;                  ///< relative; 0 is never drawn
  std::optional<std::int64_t> max{};  ///< drawn only while fewer are alive; not for sets
  Payload appearance{};               ///< else the definition's
  std::int64_t min = 0;               ///< taken before any draw while fewer are alive
  double cooldown_seconds = 0;        ///< neither drawn nor taken for this long after a defeat

  bool operator==(const WeightedKind&) const = default;
};
BOOST_DESCRIBE_STRUCT(WeightedKind, (), (kind, weight, max, appearance, min, cooldown_seconds))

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
  double chance_step = 0;  ///< 0 to 1, added to a slot's chance for each roll lost in a row

  std::vector<std::string> tags{};  ///< by which commands and reports pick it
  OnClose on_close = OnClose::despawn;
  std::string down_flag{};  ///< set like `cleared_flag`, and cleared when it spawns again
  std::string reset_on{};   ///< a flag; it is reset when that becomes set

  std::optional<double> retry_seconds{};       ///< after a refused placement; else its delay
  std::optional<std::int64_t> refill_below{};  ///< no wait starts while so many are left
  double pacing_seconds = 0;                   ///< between the spawns of slots that have waited
  double min_cycle_seconds = 0;                ///< the least time between two spawns of one slot
  std::optional<ScaleByPlayers> scale_by_players{};

  std::optional<double> lifetime_seconds{};  ///< above 0; an entity is despawned at that age
  double linger_near = 0;                    ///< but not while a player is this close to it

  double spacing = 0;                   ///< candidates closer to another entity of its are refused
  std::optional<double> pack_radius{};  ///< its entities spawn this close to the first
  std::string cap{};                    ///< the name of a cap that it shares with other spawners
  std::optional<AroundPlayers> around_players{};
  std::int64_t history = 0;  ///< how many of its events `get_history` keeps; 0 to 1,000

  bool operator==(const SpawnerDefinition&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnerDefinition, (),
                      (name, zone, instance, instance_template, count, x, z, radius, points,
                       polygon, y, facing, kind, kinds, appearance, respawn_seconds,
                       respawn_jitter_seconds, respawn, when, cleared_flag, chance, proximity,
                       avoid_players, forget_after_seconds, chance_step, tags, on_close, down_flag,
                       reset_on, retry_seconds, refill_below, pacing_seconds, min_cycle_seconds,
                       scale_by_players, lifetime_seconds, linger_near, spacing, pack_radius, cap,
                       around_players, history))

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
  std::vector<std::string> tags{};           ///< for reports
  std::optional<double> lifetime_seconds{};  ///< an entity that expires counts as gone
  double linger_near = 0;

  bool operator==(const SpawnSetDefinition&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnSetDefinition, (),
                      (name, zone, instance, total, pacing_seconds, x, z, radius, points, y, facing,
                       kind, kinds, appearance, tags, lifetime_seconds, linger_near))

/// One set of an encounter. The other fields are as in `SpawnSetDefinition`.
struct WaveDefinition {
  double delay_seconds = 0;  ///< after the run began, or the wave before was cleared
  std::int64_t total = 1;
  double pacing_seconds = 0;
  double x = 0;
  double z = 0;
  double radius = 0;
  std::vector<SpawnPoint> points{};
  double y = 0;
  double facing = 0;
  std::string kind{};
  std::vector<WeightedKind> kinds{};
  Payload appearance{};
  std::vector<std::string> tags{};  ///< beside the encounter's

  bool operator==(const WaveDefinition&) const = default;
};
BOOST_DESCRIBE_STRUCT(WaveDefinition, (),
                      (delay_seconds, total, pacing_seconds, x, z, radius, points, y, facing, kind,
                       kinds, appearance, tags))

/// Runs its waves one after another, once each time that it opens.
struct EncounterDefinition {
  static constexpr std::array required{"name", "waves"};

  std::string name{};  ///< its waves are sets named like `raid/2`
  std::string zone{};
  bool instance_template = false;  ///< runs in each instance of the zone instead of the zone
  std::vector<std::string> tags{};
  When when{};                          ///< without `player_flags`
  std::string cleared_flag{};           ///< cleared as a run begins, and set after its last wave
  std::vector<WaveDefinition> waves{};  ///< 1 to 10,000

  bool operator==(const EncounterDefinition&) const = default;
};
BOOST_DESCRIBE_STRUCT(EncounterDefinition, (),
                      (name, zone, instance_template, tags, when, cleared_flag, waves))

/// Sets a world flag by the real date. Give `dates`, `days` and `times`, or a period.
struct ScheduleDefinition {
  static constexpr std::array required{"flag"};

  std::string flag{};
  std::vector<std::string> dates{};  ///< "MM-DD" or "YYYY-MM-DD", alone or as "FROM..TO"
  std::vector<std::string> days{};   ///< real weekdays on which a window may begin
  std::vector<std::string> times{};  ///< "HH:MM-HH:MM"; else the whole day

  std::optional<std::string> first{};     ///< "YYYY-MM-DD HH:MM": when the first window begins
  std::optional<double> lasts_seconds{};  ///< above 0; required with `first`
  std::optional<double> every_seconds{};  ///< of elapsed time; else there is only one window
  std::optional<std::string> last{};      ///< as `first`; the flag is never set after it

  std::optional<std::string> time_zone{};  ///< an IANA name; else the world's

  bool operator==(const ScheduleDefinition&) const = default;
};
BOOST_DESCRIBE_STRUCT(ScheduleDefinition, (),
                      (flag, dates, days, times, first, lasts_seconds, every_seconds, last,
                       time_zone))

/// Where a boss appears: at `x`, `z`, or at the game's entity announced as `anchor`.
struct Lair {
  std::string name{};
  std::string zone{};
  double x = 0;
  double z = 0;
  std::string anchor{};
  double y = 0;  ///< at an anchor, the anchor's own height and facing hold
  double facing = 0;

  bool operator==(const Lair&) const = default;
};
BOOST_DESCRIBE_STRUCT(Lair, (), (name, zone, x, z, anchor, y, facing))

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
  std::vector<std::string> tags{};           ///< for reports

  bool operator==(const BossDefinition&) const = default;
};
BOOST_DESCRIBE_STRUCT(BossDefinition, (),
                      (name, kind, appearance, enabled, respawn_days, first_days, max_power, lairs,
                       tags))

/// A zone itself, or one of its instances.
struct InstanceRef {
  std::string zone{};
  InstanceId instance{};

  auto operator<=>(const InstanceRef&) const = default;
};
BOOST_DESCRIBE_STRUCT(InstanceRef, (), (zone, instance))

}  // namespace populace
