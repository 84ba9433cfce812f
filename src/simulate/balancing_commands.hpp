#pragma once

// Commands of a scenario that stand in for players, and for a test.

#include <array>
#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
#include <populace/ids.hpp>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace populace {

/// Starts, changes or ends a party of players who walk to entities and defeat them.
struct Hunt {
  static constexpr std::string_view tag = "hunt";
  static constexpr std::array required{"name"};
  static constexpr std::int64_t most_players = 100'000;

  std::string name{};        ///< its players are named like `miners-1`
  std::int64_t players = 1;  ///< 0 ends it
  std::string zone{};
  InstanceId instance{};
  std::vector<std::string> kinds{};       ///< else any
  std::optional<std::string> with_tag{};  ///< else any
  double speed = 5;                       ///< units a second; at least 0.001
  double kill_seconds = 10;
  double x = 0;
  double z = 0;

  /// Whether it gives no more than a number of players, and so leaves a known party its settings.
  [[nodiscard]] bool only_resizes() const {
    return *this == Hunt{.name = name, .players = players};
  }

  bool operator==(const Hunt&) const = default;
};
BOOST_DESCRIBE_STRUCT(Hunt, (),
                      (name, players, zone, instance, kinds, with_tag, speed, kill_seconds, x, z))

/// Both ends are included. Give at least one.
struct AliveRange {
  std::optional<std::int64_t> min{};
  std::optional<std::int64_t> max{};

  bool operator==(const AliveRange&) const = default;
};
BOOST_DESCRIBE_STRUCT(AliveRange, (), (min, max))

/// Checks how many live in the world. Give one of `spawner`, `kind` and `with_tag`.
struct Expect {
  static constexpr std::string_view tag = "expect";
  static constexpr std::array required{"alive"};

  std::optional<SpawnerRef> spawner{};
  std::optional<std::string> kind{};
  std::optional<std::string> with_tag{};
  std::variant<std::int64_t, AliveRange> alive{};

  [[nodiscard]] AliveRange range() const {
    const auto* exact = std::get_if<std::int64_t>(&alive);
    return exact != nullptr ? AliveRange{.min = *exact, .max = *exact}
                            : std::get<AliveRange>(alive);
  }
};
BOOST_DESCRIBE_STRUCT(Expect, (), (spawner, kind, with_tag, alive))

using BalancingCommand = std::variant<Hunt, Expect>;

}  // namespace populace
