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
  std::vector<std::string> any_flags{};     ///< at least one must be set

  bool operator==(const When&) const = default;
};
BOOST_DESCRIBE_STRUCT(When, (), (times, days, flags, unless, player_flags, any_flags))

/// What becomes of a spawner's entities when it closes.
enum class OnClose : std::uint8_t { despawn, keep };
BOOST_DESCRIBE_ENUM(OnClose, despawn, keep)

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
  std::optional<double> height{};  ///< only players this close to the spawner's `y` count

  [[nodiscard]] double unload_distance() const { return unload.value_or(load * default_margin); }
  bool operator==(const PlayerWithin&) const = default;
};
BOOST_DESCRIBE_STRUCT(PlayerWithin, (), (load, unload, height))

/// How close a player must be for a spawner's entities to exist.
using Proximity = std::variant<PlayerIn, PlayerWithin>;

/// With P > `above` players in the zone, a delay is multiplied by `above` / P.
struct ScaleByPlayers {
  static constexpr std::array required{"above"};

  std::int64_t above = 1;   ///< at least 1
  double min_seconds = 10;  ///< no delay is scaled to less than this

  bool operator==(const ScaleByPlayers&) const = default;
};
BOOST_DESCRIBE_STRUCT(ScaleByPlayers, (), (above, min_seconds))

/// Spawns in a ring around each player, and despawns what they leave behind.
struct AroundPlayers {
  static constexpr std::array required{"max_distance", "per_player"};
  static constexpr double default_margin = 1.5;

  double min_distance = 0;                ///< from every player
  double max_distance = 0;                ///< above `min_distance`
  std::int64_t per_player = 1;            ///< slots within `drop_distance`; at least 1
  std::optional<double> drop_distance{};  ///< above `max_distance`; else 1.5 times that

  bool operator==(const AroundPlayers&) const = default;
};
BOOST_DESCRIBE_STRUCT(AroundPlayers, (), (min_distance, max_distance, per_player, drop_distance))

}  // namespace populace
