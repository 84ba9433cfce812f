#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <populace/definitions.hpp>
#include <populace/ids.hpp>
#include <string>
#include <string_view>
#include <variant>

namespace populace {

/// Registers a boss, or updates the one of that name.
struct AddBoss {
  static constexpr std::string_view tag = "add_boss";
  static constexpr std::array required{"definition"};
  using Result = SpawnerId;

  BossDefinition definition{};

  bool operator==(const AddBoss&) const = default;
};
BOOST_DESCRIBE_STRUCT(AddBoss, (), (definition))

struct RemoveBoss {
  static constexpr std::string_view tag = "remove_boss";
  static constexpr std::array required{"boss"};
  using Result = bool;

  SpawnerRef boss{};

  bool operator==(const RemoveBoss&) const = default;
};
BOOST_DESCRIBE_STRUCT(RemoveBoss, (), (boss))

enum class BossState : std::uint8_t { counting, due, buried, active };
BOOST_DESCRIBE_ENUM(BossState, counting, due, buried, active)

struct BossStatus {
  BossState state = BossState::counting;
  std::int64_t days_to_spawn = 0;
  std::int64_t power = 1;
  std::string lair{};  ///< the one whose turn it is
  std::optional<EntityId> entity{};
  bool can_release = false;

  bool operator==(const BossStatus&) const = default;
};
BOOST_DESCRIBE_STRUCT(BossStatus, (), (state, days_to_spawn, power, lair, entity, can_release))

struct GetBoss {
  static constexpr std::string_view tag = "get_boss";
  static constexpr std::array required{"boss"};
  using Result = BossStatus;

  SpawnerRef boss{};

  bool operator==(const GetBoss&) const = default;
};
BOOST_DESCRIBE_STRUCT(GetBoss, (), (boss))

/// Spawns a buried or due boss at its anchor. False where it cannot be released.
struct ReleaseBoss {
  static constexpr std::string_view tag = "release_boss";
  static constexpr std::array required{"boss"};
  using Result = bool;

  SpawnerRef boss{};

  bool operator==(const ReleaseBoss&) const = default;
};
BOOST_DESCRIBE_STRUCT(ReleaseBoss, (), (boss))

/// Acts as one day turn for this boss alone.
struct AdvanceBoss {
  static constexpr std::string_view tag = "advance_boss";
  static constexpr std::array required{"boss"};
  using Result = std::monostate;

  SpawnerRef boss{};

  bool operator==(const AdvanceBoss&) const = default;
};
BOOST_DESCRIBE_STRUCT(AdvanceBoss, (), (boss))

/// Answers the new power.
struct RaiseBossPower {
  static constexpr std::string_view tag = "raise_boss_power";
  static constexpr std::array required{"boss"};
  using Result = std::int64_t;

  SpawnerRef boss{};

  bool operator==(const RaiseBossPower&) const = default;
};
BOOST_DESCRIBE_STRUCT(RaiseBossPower, (), (boss))

/// Announces an entity of the game's own at which lairs lie. It holds until that entity is removed.
struct SetAnchor {
  static constexpr std::string_view tag = "set_anchor";
  static constexpr std::array required{"anchor", "entity"};
  using Result = std::monostate;

  std::string anchor{};
  std::string zone{};
  EntityId entity{};
  double x = 0;
  double z = 0;
  double y = 0;
  double facing = 0;

  bool operator==(const SetAnchor&) const = default;
};
BOOST_DESCRIBE_STRUCT(SetAnchor, (), (anchor, zone, entity, x, z, y, facing))

}  // namespace populace
