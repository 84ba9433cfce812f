#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
#include <populace/ids.hpp>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace populace {

struct ClockReading {
  std::int64_t day = 1;
  std::int64_t week = 1;
  std::string weekday{};
  std::string time{};  ///< "HH:MM"
  std::string phase{};
  double speed = 1;

  bool operator==(const ClockReading&) const = default;
};
BOOST_DESCRIBE_STRUCT(ClockReading, (), (day, week, weekday, time, phase, speed))

struct GetClock {
  static constexpr std::string_view tag = "get_clock";
  using Result = ClockReading;

  bool operator==(const GetClock&) const = default;
};
BOOST_DESCRIBE_STRUCT(GetClock, (), ())

/// Pending game-time deadlines move with the speed.
struct SetSpeed {
  static constexpr std::string_view tag = "set_speed";
  static constexpr std::array required{"speed"};
  using Result = std::monostate;

  double speed = 1;  ///< 0 to `day_seconds`

  bool operator==(const SetSpeed&) const = default;
};
BOOST_DESCRIBE_STRUCT(SetSpeed, (), (speed))

/// Jumps ahead. Timers that it passes fire once; windows are judged only where it lands.
struct SkipTime {
  static constexpr std::string_view tag = "skip_time";
  static constexpr std::array required{"game_hours"};
  using Result = std::monostate;

  double game_hours = 0;  ///< 0 to 87,600

  bool operator==(const SkipTime&) const = default;
};
BOOST_DESCRIBE_STRUCT(SkipTime, (), (game_hours))

/// Jumps to the next such time of day, unless it is that time now.
struct SetTime {
  static constexpr std::string_view tag = "set_time";
  static constexpr std::array required{"time"};
  using Result = std::monostate;

  std::string time{};  ///< "HH:MM"

  bool operator==(const SetTime&) const = default;
};
BOOST_DESCRIBE_STRUCT(SetTime, (), (time))

/// Sets a story flag for the world, for one instance of a `zone`, or for a `player`.
struct SetFlag {
  static constexpr std::string_view tag = "set_flag";
  static constexpr std::array required{"flag"};
  using Result = std::monostate;

  std::string flag{};
  bool value = true;
  std::optional<std::string> zone{};
  InstanceId instance{};
  std::optional<std::string> player{};
  std::optional<double> for_seconds{};  ///< above 0; it then clears itself

  bool operator==(const SetFlag&) const = default;
};
BOOST_DESCRIBE_STRUCT(SetFlag, (), (flag, value, zone, instance, player, for_seconds))

/// The flags set in one scope.
struct GetFlags {
  static constexpr std::string_view tag = "get_flags";
  using Result = std::set<std::string>;

  std::optional<std::string> zone{};
  InstanceId instance{};
  std::optional<std::string> player{};

  bool operator==(const GetFlags&) const = default;
};
BOOST_DESCRIBE_STRUCT(GetFlags, (), (zone, instance, player))

struct ScheduleStatus {
  std::string flag{};
  bool value = false;                        ///< by the calendar, whatever `SetFlag` did
  std::optional<std::string> next_change{};  ///< RFC 3339, in UTC

  bool operator==(const ScheduleStatus&) const = default;
};
BOOST_DESCRIBE_STRUCT(ScheduleStatus, (), (flag, value, next_change))

/// One row for each flag that has a schedule, by name.
struct GetSchedules {
  static constexpr std::string_view tag = "get_schedules";
  using Result = std::vector<ScheduleStatus>;

  bool operator==(const GetSchedules&) const = default;
};
BOOST_DESCRIBE_STRUCT(GetSchedules, (), ())

struct MovePlayer {
  static constexpr std::string_view tag = "move_player";
  static constexpr std::array required{"player"};
  using Result = std::monostate;

  std::string player{};
  std::string zone{};
  InstanceId instance{};
  double x = 0;
  double z = 0;
  double y = 0;

  bool operator==(const MovePlayer&) const = default;
};
BOOST_DESCRIBE_STRUCT(MovePlayer, (), (player, zone, instance, x, z, y))

/// Takes a player out of the world. Their flags are kept.
struct RemovePlayer {
  static constexpr std::string_view tag = "remove_player";
  static constexpr std::array required{"player"};
  using Result = std::monostate;

  std::string player{};

  bool operator==(const RemovePlayer&) const = default;
};
BOOST_DESCRIBE_STRUCT(RemovePlayer, (), (player))

}  // namespace populace
