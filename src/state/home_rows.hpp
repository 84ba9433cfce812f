#pragma once

// The rows of the home partition: all that belongs to no zone. `key()` tells rows of a type apart.

#include <boost/describe/class.hpp>
#include <cstdint>
#include <memory>
#include <optional>
#include <populace/commands/bosses.hpp>
#include <populace/events.hpp>
#include <populace/store.hpp>
#include <populace/world_protocol.hpp>
#include <string>
#include <tuple>
#include <vector>

#include "src/rules/bookkeeping/directory.hpp"
#include "src/rules/boss_cycle.hpp"
#include "src/rules/game_clock.hpp"
#include "src/state/digest.hpp"

namespace populace {

inline constexpr PartitionId home_partition{1};
inline constexpr PartitionId journal_partition{2};

/// The seed, and the last of each number that was handed out.
struct CountersRow {
  std::uint64_t seed = 0;
  SpawnerId owner{};
  LifeId life{};
  PartitionId partition = journal_partition;
  Epoch epoch{};
  std::uint64_t rise = 0;  ///< of any world flag whose rises are counted

  static auto key() { return std::tuple{}; }
};
BOOST_DESCRIBE_STRUCT(CountersRow, (), (seed, owner, life, partition, epoch, rise))

struct OwnerRow {
  OwnerRecord record{};
  std::shared_ptr<const Plan> plan{};

  [[nodiscard]] auto key() const { return std::tie(record.id); }
};
BOOST_DESCRIBE_STRUCT(OwnerRow, (), (record, plan))

/// A zone, or one activation of an instance.
struct PartitionRow {
  PartitionId id{};
  InstanceRef place{};
  std::uint64_t seed = 0;
  bool closing = false;                      ///< it only waits for its entities to leave
  std::optional<Incarnation> incarnation{};  ///< of the last world that attached to it
  std::uint64_t last_dispatch = 0;           ///< those up to this one were acted on
  std::optional<Time> kept_until{};          ///< the instance is inactive, and may come back
  std::optional<Fence> asleep{};  ///< it has no actor, whose last fence in a cluster was this

  [[nodiscard]] auto key() const { return std::tie(id); }
};
BOOST_DESCRIBE_STRUCT(PartitionRow, (),
                      (id, place, seed, closing, incarnation, last_dispatch, kept_until, asleep))

/// How many runs have ended of the names that hash to one bucket. The next run's stream is salted
/// with it, so two runs of a wave or a dungeon differ, yet the table cannot grow without bound.
struct RunCountRow {
  std::uint16_t bucket = 0;
  std::uint64_t runs = 0;

  [[nodiscard]] auto key() const { return std::tie(bucket); }
};
BOOST_DESCRIBE_STRUCT(RunCountRow, (), (bucket, runs))

/// A flag that is set: the world's or a player's in the home partition, else that zone's own.
struct FlagRow {
  std::string flag{};
  std::optional<std::string> player{};
  std::optional<Time> until{};  ///< it then clears itself

  [[nodiscard]] auto key() const { return std::tie(flag, player); }
};
BOOST_DESCRIBE_STRUCT(FlagRow, (), (flag, player, until))

/// The last rise of a flag that some spawner counts them for: the world's in the home partition,
/// else as that zone sees it.
struct FlagRiseRow {
  std::string flag{};
  std::uint64_t number = 0;
  std::uint64_t world = 0;  ///< in a zone: the last number that it has had from the home partition

  [[nodiscard]] auto key() const { return std::tie(flag); }
};
BOOST_DESCRIBE_STRUCT(FlagRiseRow, (), (flag, number, world))

struct SchedulesRow {
  std::vector<ScheduleDefinition> schedules{};
  std::string time_zone = "UTC";

  static auto key() { return std::tuple{}; }
  bool operator==(const SchedulesRow&) const = default;
};
BOOST_DESCRIBE_STRUCT(SchedulesRow, (), (schedules, time_zone))

/// The schedules' edges up to this time have been written to their flags.
struct SchedulesCheckedRow {
  Time time{};

  static auto key() { return std::tuple{}; }
};
BOOST_DESCRIBE_STRUCT(SchedulesCheckedRow, (), (time))

struct CapRow {
  std::string name{};
  std::int64_t max = 0;
  std::optional<std::int64_t> in_file{};  ///< a new value there overrides `set_cap`

  [[nodiscard]] auto key() const { return std::tie(name); }
};
BOOST_DESCRIBE_STRUCT(CapRow, (), (name, max, in_file))

/// A spawner's pause: in one instance of a template or, with instance 0, wherever it has no other.
struct PauseRow {
  SpawnerId owner{};
  InstanceId instance{};
  Pause pause = Pause::none;

  [[nodiscard]] auto key() const { return std::tie(owner, instance); }
};
BOOST_DESCRIBE_STRUCT(PauseRow, (), (owner, instance, pause))

struct RateRow {
  std::optional<std::string> zone{};
  std::optional<std::string> with_tag{};
  double rate = 1;
  std::optional<Time> until{};

  [[nodiscard]] auto key() const { return std::tie(zone, with_tag); }
};
BOOST_DESCRIBE_STRUCT(RateRow, (), (zone, with_tag, rate, until))

/// One of the latest changes of a rate, for the spawners that learn of it late.
struct RateChangeRow {
  std::uint64_t serial = 0;
  Time time{};
  std::optional<std::string> zone{};
  std::optional<std::string> with_tag{};
  double factor = 1;                    ///< the new rate over the old
  std::optional<SpawnerId> retagged{};  ///< in place of those: this one's tags changed

  [[nodiscard]] auto key() const { return std::tie(serial); }
};
BOOST_DESCRIBE_STRUCT(RateChangeRow, (), (serial, time, zone, with_tag, factor, retagged))

/// One event of an owner's history.
struct HistoryRow {
  std::uint64_t seq = 0;
  Event event{};

  [[nodiscard]] auto key() const { return std::tie(seq); }
};
BOOST_DESCRIBE_STRUCT(HistoryRow, (), (seq, event))

struct ClockRow {
  GameClock clock{};
  GameTime announced{};         ///< the day turns and phases up to here have had their events
  double configured_speed = 1;  ///< a new one in the world file overrides `set_speed`

  static auto key() { return std::tuple{}; }
  bool operator==(const ClockRow&) const = default;
};
BOOST_DESCRIBE_STRUCT(ClockRow, (), (clock, announced, configured_speed))

struct BossRow {
  SpawnerId id{};
  BossDefinition definition{};
  std::optional<BossProgress> progress{};  ///< nothing until it has started
  std::int64_t day = 0;                    ///< the turns up to this day are counted

  [[nodiscard]] auto key() const { return std::tie(id); }
  bool operator==(const BossRow&) const = default;
};
BOOST_DESCRIBE_STRUCT(BossRow, (), (id, definition, progress, day))

struct AnchorRow {
  SetAnchor anchor{};

  [[nodiscard]] auto key() const { return std::tie(anchor.zone, anchor.anchor); }
};
BOOST_DESCRIBE_STRUCT(AnchorRow, (), (anchor))

/// The world file that a cluster last applied. A node that takes over may have read an older one.
struct WorldFileRow {
  Digest digest{};
  std::vector<GarrisonDefinition> garrisons{};  ///< the others are in rows of their own

  static auto key() { return std::tuple{}; }
};
BOOST_DESCRIBE_STRUCT(WorldFileRow, (), (digest, garrisons))

}  // namespace populace
