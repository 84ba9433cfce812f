#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace populace {

/// When a spawner is open, and for whom. An empty list asks for nothing.
struct When {
  std::vector<std::string> times{};         ///< phase names or "HH:MM-HH:MM"
  std::vector<std::string> days{};          ///< weekdays on which a window may begin
  std::vector<std::string> flags{};         ///< all must be set
  std::vector<std::string> unless{};        ///< none may be set
  std::vector<std::string> player_flags{};  ///< one player in the zone must hold them all

  bool operator==(const When&) const = default;
};
BOOST_DESCRIBE_STRUCT(When, (), (times, days, flags, unless, player_flags))

enum class RespawnAt : std::uint8_t { never, next_window };
BOOST_DESCRIBE_ENUM(RespawnAt, never, next_window)

/// A wait on the game clock. Give exactly one field.
struct RespawnAfter {
  std::optional<double> game_hours{};  ///< above 0
  std::optional<std::int64_t> days{};  ///< at the Nth day turn; at least 1

  bool operator==(const RespawnAfter&) const = default;
};
BOOST_DESCRIBE_STRUCT(RespawnAfter, (), (game_hours, days))

/// What follows a defeat, in place of `respawn_seconds`.
using Respawn = std::variant<RespawnAt, RespawnAfter>;

enum class PlayerIn : std::uint8_t { zone };
BOOST_DESCRIBE_ENUM(PlayerIn, zone)

struct PlayerWithin {
  static constexpr std::array required{"load"};
  static constexpr double default_margin = 1.25;

  double load = 0;                 ///< loads when a player is this close, inclusive
  std::optional<double> unload{};  ///< unloads when none is this close; at least `load`

  [[nodiscard]] double unload_distance() const { return unload.value_or(load * default_margin); }
  bool operator==(const PlayerWithin&) const = default;
};
BOOST_DESCRIBE_STRUCT(PlayerWithin, (), (load, unload))

/// How close a player must be for a spawner's entities to exist.
using Proximity = std::variant<PlayerIn, PlayerWithin>;

}  // namespace populace
