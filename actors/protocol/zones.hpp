#pragma once

// From the registry to a zone.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "actors/protocol/owners.hpp"
#include "src/rules/bookkeeping/zone_players.hpp"
#include "src/state/rows.hpp"

namespace populace {

/// Starts a spawner or set in the zone, or gives a running one a new blueprint.
struct Assign {
  SpawnerId owner{};
  LifeId life{};
  BlueprintPtr blueprint{};
  std::uint64_t seed = 0;
  std::int64_t cap_max = 0;  ///< of its cap, if it has one
  FlagRises rises{};         ///< the world's, of the flags that it counts them for
  Controls controls{};
};

struct ControlsChanged {
  LifeId life{};
  Controls controls{};
};
BOOST_DESCRIBE_STRUCT(ControlsChanged, (), (life, controls))

struct CapChanged {
  std::string cap{};
  std::int64_t max = 0;
};
BOOST_DESCRIBE_STRUCT(CapChanged, (), (cap, max))

/// The set of a wave could not be started.
struct WaveRefused {
  WaveId wave{};
};
BOOST_DESCRIBE_STRUCT(WaveRefused, (), (wave))

/// The instance was deactivated, or the zone is empty. Its actor ends once its entities are gone.
struct Close {};
BOOST_DESCRIBE_STRUCT(Close, (), ())

/// The zone goes to another node. Its actor ends once every input before this one has had its step.
struct Handover {
  bool sleeps = false;  ///< it goes to no node, as its instance is kept
};
BOOST_DESCRIBE_STRUCT(Handover, (), (sleeps))

/// A player has entered, or changed in any way; without `player_state`, has left.
struct PlayerNews {
  std::string player{};
  std::optional<PlayerState> player_state{};
};
BOOST_DESCRIBE_STRUCT(PlayerNews, (), (player, player_state))

/// A player who is in the zone has moved.
struct PlayerWalked {
  std::string player{};
  Pose place{};
};
BOOST_DESCRIBE_STRUCT(PlayerWalked, (), (player, place))

struct PlayerFlagChanged {
  std::string player{};
  std::string flag{};
  bool value = true;
};
BOOST_DESCRIBE_STRUCT(PlayerFlagChanged, (), (player, flag, value))

struct WorldFlagChanged {
  FlagSnapshot flags{};
  std::string changed{};
  std::uint64_t rise = 0;  ///< the number of its last one, if they are counted
};

/// The home partition has acted on a dispatch, so it need not be kept.
struct DispatchDone {
  std::uint64_t number = 0;
};
BOOST_DESCRIBE_STRUCT(DispatchDone, (), (number))

/// Answered once the zone has no spawner or set: true if it has no flag either. If another arrives
/// first, this one is answered with false.
struct AwaitEmpty {
  Request request{};
};
BOOST_DESCRIBE_STRUCT(AwaitEmpty, (), (request))

/// Gets an empty answer once every input before it has had its step.
struct Barrier {
  Request request{};
  bool skips_paused = false;  ///< it does not wait for an owner that keeps failing
};
BOOST_DESCRIBE_STRUCT(Barrier, (), (request, skips_paused))

/// A zone sends one when repeats of orders fall due, and makes them only once it is back. It
/// follows the orders towards the world and returns behind their answers, so no order is repeated
/// merely because the service is busy. It is dropped while some of the orders wait in the world's
/// window.
struct RepeatProbe {
  PartitionId partition{};
  Time sent{};
};
BOOST_DESCRIBE_STRUCT(RepeatProbe, (), (partition, sent))

using ZoneInput = std::variant<Notices, Assign, End, Reset, Inquire, Release, Inventory, Detach,
                               Close, PlayerNews, WorldFlagChanged, Asked<SetFlag>, Asked<GetFlags>,
                               GameClock, DispatchDone, Handover, AwaitEmpty, Barrier, Despawn,
                               EndWaits, Describe, Suspend, ControlsChanged, CapChanged,
                               WaveRefused, RepeatProbe, PlayerWalked, PlayerFlagChanged>;

struct ToZone {
  std::vector<ZoneInput> inputs{};
};

struct ZoneStart {
  caf::actor committer{};
  caf::actor ticker{};
  PartitionRow partition{};
  PartitionRows rows{};  ///< its own, as they were last committed
  /// All its spawners and sets. One that has rows but is not listed is ended.
  std::vector<Assign> assignments{};
  std::optional<Attachment> attachment{};
  FlagSnapshot world_flags = no_flags();
  GameClock clock{};
  bool in_cluster = false;  ///< its commits are not ordered with the home partition's
};

}  // namespace populace

POPULACE_LOCAL_MESSAGE(populace::ToZone, 101)
POPULACE_LOCAL_MESSAGE(populace::RepeatProbe, 102)
