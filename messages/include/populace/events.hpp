#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <populace/ids.hpp>
#include <populace/payload.hpp>
#include <populace/time.hpp>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace populace {

/// What every event has. Each event's `tag` is its name in JSON and in subscriptions.
struct EventHeader {
  Time t{};
  std::uint64_t seq = 0;  ///< counts from 1 in the order of commit, on through restarts

  bool operator==(const EventHeader&) const = default;
};
BOOST_DESCRIBE_STRUCT(EventHeader, (), (t, seq))

/// What every event about a spawner, set or boss has.
struct OwnerHeader : EventHeader {
  SpawnerId spawner{};  ///< in an instance, the template's id
  std::string name{};
  std::string zone{};
  InstanceId instance{};

  bool operator==(const OwnerHeader&) const = default;
};
BOOST_DESCRIBE_STRUCT(OwnerHeader, (EventHeader), (spawner, name, zone, instance))

/// The world confirmed an entity: time to attach its brain.
struct Spawned : OwnerHeader {
  static constexpr std::string_view tag = "spawned";

  EntityId entity{};
  std::string kind{};
  double x = 0;
  double z = 0;
  double y = 0;
  double facing = 0;
  bool restored = false;  ///< it is back as it was left, after an unload or a restart
  Payload appearance{};
  Payload state{};
  std::optional<std::vector<std::string>> audience{};  ///< the only players who should see it
  std::optional<std::int64_t> power{};                 ///< of a boss
  std::optional<std::string> group{};                  ///< of a garrison unit
  std::optional<std::string> side{};
  std::optional<double> age{};  ///< if `restored` with a lifetime: seconds since its fresh spawn

  bool operator==(const Spawned&) const = default;
};
BOOST_DESCRIBE_STRUCT(Spawned, (OwnerHeader),
                      (entity, kind, x, z, y, facing, restored, appearance, state, audience, power,
                       group, side, age))

/// The world removed an owned entity.
struct Removed : OwnerHeader {
  static constexpr std::string_view tag = "removed";

  EntityId entity{};
  bool defeated = true;
  std::string kind{};
  std::optional<std::string> by{};  ///< as the removal gave it

  bool operator==(const Removed&) const = default;
};
BOOST_DESCRIBE_STRUCT(Removed, (OwnerHeader), (entity, defeated, kind, by))

/// An entity lives on without an owner.
struct Released : OwnerHeader {
  static constexpr std::string_view tag = "released";

  EntityId entity{};
  std::string kind{};

  bool operator==(const Released&) const = default;
};
BOOST_DESCRIBE_STRUCT(Released, (OwnerHeader), (entity, kind))

enum class DespawnReason : std::uint8_t {
  spawner_removed,
  instance_closed,
  surplus,
  reset,
  closed,
  unloaded,
  expired,
  left_behind,
  commanded,
};
BOOST_DESCRIBE_ENUM(DespawnReason, spawner_removed, instance_closed, surplus, reset, closed,
                    unloaded, expired, left_behind, commanded)

/// The world took an entity away on populace's order.
struct Despawned : OwnerHeader {
  static constexpr std::string_view tag = "despawned";

  EntityId entity{};
  DespawnReason reason = DespawnReason::spawner_removed;
  std::string kind{};

  bool operator==(const Despawned&) const = default;
};
BOOST_DESCRIBE_STRUCT(Despawned, (OwnerHeader), (entity, reason, kind))

/// Every candidate for one spawn was refused, or the world declined it. It is tried again later.
struct PlacementRefused : OwnerHeader {
  static constexpr std::string_view tag = "placement_refused";

  std::int64_t attempts = 0;
  std::optional<std::int64_t> count{};  ///< if several are merged; `attempts` is then their sum

  bool operator==(const PlacementRefused&) const = default;
};
BOOST_DESCRIBE_STRUCT(PlacementRefused, (OwnerHeader), (attempts, count))

/// A set has spawned in full, and all its entities are gone.
struct SpawnSetCleared : OwnerHeader {
  static constexpr std::string_view tag = "spawn_set_cleared";

  std::int64_t defeated = 0;

  bool operator==(const SpawnSetCleared&) const = default;
};
BOOST_DESCRIBE_STRUCT(SpawnSetCleared, (OwnerHeader), (defeated))

/// Other players should now see a spawner's entities.
struct AudienceChanged : OwnerHeader {
  static constexpr std::string_view tag = "audience_changed";

  std::vector<std::string> audience{};

  bool operator==(const AudienceChanged&) const = default;
};
BOOST_DESCRIBE_STRUCT(AudienceChanged, (OwnerHeader), (audience))

struct DayStarted : EventHeader {
  static constexpr std::string_view tag = "day_started";

  std::int64_t day = 0;

  bool operator==(const DayStarted&) const = default;
};
BOOST_DESCRIBE_STRUCT(DayStarted, (EventHeader), (day))

struct PhaseChanged : EventHeader {
  static constexpr std::string_view tag = "phase_changed";

  std::string phase{};

  bool operator==(const PhaseChanged&) const = default;
};
BOOST_DESCRIBE_STRUCT(PhaseChanged, (EventHeader), (phase))

/// A boss waits under its anchor, to be released.
struct BossBuried : OwnerHeader {
  static constexpr std::string_view tag = "boss_buried";

  std::string lair{};

  bool operator==(const BossBuried&) const = default;
};
BOOST_DESCRIBE_STRUCT(BossBuried, (OwnerHeader), (lair))

/// Gives the power and the lair of the boss's next appearance.
struct BossDefeated : OwnerHeader {
  static constexpr std::string_view tag = "boss_defeated";

  std::int64_t power = 1;
  std::string lair{};

  bool operator==(const BossDefeated&) const = default;
};
BOOST_DESCRIBE_STRUCT(BossDefeated, (OwnerHeader), (power, lair))

/// What every event about a generation job has.
struct JobHeader : EventHeader {
  JobId job{};

  bool operator==(const JobHeader&) const = default;
};
BOOST_DESCRIBE_STRUCT(JobHeader, (EventHeader), (job))

struct JobStarted : JobHeader {
  static constexpr std::string_view tag = "job_started";

  bool operator==(const JobStarted&) const = default;
};
BOOST_DESCRIBE_STRUCT(JobStarted, (JobHeader), ())

struct JobCompleted : JobHeader {
  static constexpr std::string_view tag = "job_completed";

  std::int64_t requested = 0;
  std::int64_t placed = 0;

  bool operator==(const JobCompleted&) const = default;
};
BOOST_DESCRIBE_STRUCT(JobCompleted, (JobHeader), (requested, placed))

struct JobFailed : JobHeader {
  static constexpr std::string_view tag = "job_failed";

  std::string error{};

  bool operator==(const JobFailed&) const = default;
};
BOOST_DESCRIBE_STRUCT(JobFailed, (JobHeader), (error))

struct JobCancelled : JobHeader {
  static constexpr std::string_view tag = "job_cancelled";

  bool operator==(const JobCancelled&) const = default;
};
BOOST_DESCRIBE_STRUCT(JobCancelled, (JobHeader), ())

/// A flag was set or cleared: the world's, unless the event has a `zone` or a `player`.
struct FlagChanged : EventHeader {
  static constexpr std::string_view tag = "flag_changed";

  std::string flag{};
  bool value = true;
  std::optional<std::string> zone{};
  std::optional<InstanceId> instance{};
  std::optional<std::string> player{};

  bool operator==(const FlagChanged&) const = default;
};
BOOST_DESCRIBE_STRUCT(FlagChanged, (EventHeader), (flag, value, zone, instance, player))

struct WaveStarted : OwnerHeader {
  static constexpr std::string_view tag = "wave_started";

  std::int64_t wave = 1;  ///< counted from 1

  bool operator==(const WaveStarted&) const = default;
};
BOOST_DESCRIBE_STRUCT(WaveStarted, (OwnerHeader), (wave))

/// An encounter's last wave has cleared.
struct EncounterCleared : OwnerHeader {
  static constexpr std::string_view tag = "encounter_cleared";

  bool operator==(const EncounterCleared&) const = default;
};
BOOST_DESCRIBE_STRUCT(EncounterCleared, (OwnerHeader), ())

/// An encounter closed before it was cleared, or the set of its wave was cancelled.
struct EncounterFailed : OwnerHeader {
  static constexpr std::string_view tag = "encounter_failed";

  std::int64_t wave = 1;  ///< the one that ran, or was next

  bool operator==(const EncounterFailed&) const = default;
};
BOOST_DESCRIBE_STRUCT(EncounterFailed, (OwnerHeader), (wave))

using Event = std::variant<Spawned, Removed, Released, Despawned, PlacementRefused, SpawnSetCleared,
                           AudienceChanged, DayStarted, PhaseChanged, BossBuried, BossDefeated,
                           JobStarted, JobCompleted, JobFailed, JobCancelled, FlagChanged,
                           WaveStarted, EncounterCleared, EncounterFailed>;

/// Events in the order of their commit, for subscribers that take them in batches.
struct EventBatch {
  std::vector<Event> events{};

  bool operator==(const EventBatch&) const = default;
};
BOOST_DESCRIBE_STRUCT(EventBatch, (), (events))

/// A subscriber asked to resume from an event that is no longer kept.
struct EventsMissed {
  std::uint64_t next = 0;  ///< the `seq` with which its events go on

  bool operator==(const EventsMissed&) const = default;
};
BOOST_DESCRIBE_STRUCT(EventsMissed, (), (next))

}  // namespace populace
