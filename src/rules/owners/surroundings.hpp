#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <populace/geometry.hpp>
#include <populace/time.hpp>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "src/placement/box.hpp"
#include "src/rules/game_clock.hpp"
#include "src/rules/name_set.hpp"

namespace populace {

/// How far around a spawner the players' positions matter to it.
struct PlayerWatch {
  double distance = 0;
  bool around_entities = false;  ///< and not only around its area

  bool operator==(const PlayerWatch&) const = default;
};

/// When `flag` rises, the zone clears `cleared` before it tells any spawner.
struct FlagReset {
  std::string flag{};
  std::vector<std::string> cleared{};

  bool operator==(const FlagReset&) const = default;
};

/// What a spawner's rules ask its zone to tell it.
struct Subscription {
  bool clock = false;
  std::vector<std::string> flags{};
  bool presence = false;
  std::vector<std::string> player_flags{};  ///< those who hold them all are its audience
  std::optional<PlayerWatch> players{};
  Box ground{};                              ///< where it may spawn, if it watches `players`
  std::vector<std::string> counted_flags{};  ///< those of `flags` whose rises it is told
  std::optional<FlagReset> reset{};
  std::string cap{};  ///< it orders only what the zone allows it under this cap

  bool operator==(const Subscription&) const = default;
};

/// For each flag, a number that grows whenever it becomes set. Unlike the flag's value, it shows a
/// rise that was missed in a downtime.
using FlagRises = std::map<std::string, std::uint64_t, std::less<>>;

/// Those of a subscription's flags that are set.
struct WatchedFlags {
  std::set<std::string, std::less<>> set{};
  FlagRises rises{};

  bool operator==(const WatchedFlags&) const = default;
};

/// Who is in a spawner's zone and instance.
struct Presence {
  bool occupied = false;
  NameSet audience{};

  bool operator==(const Presence&) const = default;
};

/// Every player within `reach`.
struct Neighbourhood {
  std::optional<Box> reach{};
  std::map<std::string, Pose, std::less<>> players{};

  bool operator==(const Neighbourhood&) const = default;
};

/// A player moved within a spawner's reach, or out of it.
struct PlayerMoved {
  std::string player{};
  std::optional<Pose> place{};

  bool operator==(const PlayerMoved&) const = default;
};

/// What a spawner sees when a player enters, moves, changes flags or leaves.
struct PlayerChange {
  using Seen = std::variant<Presence, PlayerMoved>;

  Seen seen{};
  std::int32_t headcount = 0;  ///< of its zone, after the change

  bool operator==(const PlayerChange&) const = default;
};

/// All that have built up for one spawner, in order.
using PlayerChanges = std::vector<PlayerChange>;

enum class Pause : std::uint8_t { none, keep, despawn };
BOOST_DESCRIBE_ENUM(Pause, none, keep, despawn)

/// The rate that a spawner has had since `time`.
struct RateStep {
  std::uint64_t serial = 0;  ///< of the change that led to it
  Time time{};
  double rate = 1;

  bool operator==(const RateStep&) const = default;
};
BOOST_DESCRIBE_STRUCT(RateStep, (), (serial, time, rate))

/// What operators have ordered for one spawner.
struct Controls {
  Pause pause = Pause::none;
  double rate = 1;                     ///< at which its respawn delays pass
  std::vector<RateStep> rate_steps{};  ///< the latest, in order, for one that was not running

  [[nodiscard]] bool has_rate() const { return rate != 1 || !rate_steps.empty(); }
  [[nodiscard]] bool any() const { return pause != Pause::none || has_rate(); }
  bool operator==(const Controls&) const = default;
};
BOOST_DESCRIBE_STRUCT(Controls, (), (pause, rate, rate_steps))

/// How the set of an encounter's last wave has ended.
struct WaveEnd {
  std::uint64_t serial = 0;  ///< of the wave; 0 if none has ended yet
  bool cleared = false;
  Time time{};

  bool operator==(const WaveEnd&) const = default;
};
BOOST_DESCRIBE_STRUCT(WaveEnd, (), (serial, cleared, time))

/// All that a spawner knows of the world around it. Its zone keeps each part up to date.
struct Surroundings {
  GameClock clock{};
  WatchedFlags flags{};
  Presence presence{};
  Neighbourhood neighbourhood{};
  Controls controls{};
  WaveEnd wave_end{};
};

}  // namespace populace
