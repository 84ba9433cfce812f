#pragma once

// Commands for the simulated world. They pick from its own live entities, owned or not, by the name
// or id of whatever spawned them.

#include <array>
#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
#include <populace/ids.hpp>
#include <populace/payload.hpp>
#include <string>
#include <string_view>
#include <variant>

namespace populace {

/// Removes entities, oldest first.
struct Kill {
  static constexpr std::string_view tag = "kill";
  static constexpr std::array required{"spawner"};

  SpawnerRef spawner{};
  std::optional<std::int64_t> count{};   ///< else all
  std::optional<InstanceId> instance{};  ///< else any
  std::optional<std::string> kind{};     ///< else any
  bool defeated = true;
  std::optional<std::string> by{};  ///< for `removed` to repeat
};
BOOST_DESCRIBE_STRUCT(Kill, (), (spawner, count, instance, kind, defeated, by))

/// Reports a new position or state for the oldest entity.
struct Change {
  static constexpr std::string_view tag = "change";
  static constexpr std::array required{"spawner"};

  SpawnerRef spawner{};
  std::optional<InstanceId> instance{};  ///< else any
  std::optional<double> x{};
  std::optional<double> z{};
  Payload state{};
};
BOOST_DESCRIBE_STRUCT(Change, (), (spawner, instance, x, z, state))

using WorldCommand = std::variant<Kill, Change>;

}  // namespace populace
