#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <optional>
#include <populace/ids.hpp>
#include <populace/payload.hpp>
#include <populace/ticket.hpp>
#include <string_view>
#include <variant>

namespace populace {

/// The spawner, set or boss that owns a live entity.
struct TryGetSpawnerOf {
  static constexpr std::string_view tag = "try_get_spawner_of";
  static constexpr std::array required{"entity"};
  using Result = std::optional<SpawnerId>;

  EntityId entity{};

  bool operator==(const TryGetSpawnerOf&) const = default;
};
BOOST_DESCRIBE_STRUCT(TryGetSpawnerOf, (), (entity))

/// An entity is gone. The world may report any entity, owned or not, any number of times.
struct RemoveEntity {
  static constexpr std::string_view tag = "remove_entity";
  static constexpr std::array required{"entity"};
  using Result = std::monostate;

  EntityId entity{};
  bool defeated = true;             ///< false for a clean-up or an evade
  std::optional<Ticket> ticket{};   ///< keeps a late report from hitting a reused id
  double seconds_ago = 0;           ///< an age, not a time, so that the two clocks need not agree
  std::optional<std::string> by{};  ///< who did it, for `Removed`; at most 256 bytes

  bool operator==(const RemoveEntity&) const = default;
};
BOOST_DESCRIBE_STRUCT(RemoveEntity, (), (entity, defeated, ticket, seconds_ago, by))

/// An entity lives on without an owner, and its slot goes on as after a defeat.
struct ReleaseEntity {
  static constexpr std::string_view tag = "release_entity";
  static constexpr std::array required{"entity"};
  using Result = bool;

  EntityId entity{};

  bool operator==(const ReleaseEntity&) const = default;
};
BOOST_DESCRIBE_STRUCT(ReleaseEntity, (), (entity))

/// Has the world take an entity away. Its slot goes on as after a removal. False if it has no
/// owner.
struct DespawnEntity {
  static constexpr std::string_view tag = "despawn_entity";
  static constexpr std::array required{"entity"};
  using Result = bool;

  EntityId entity{};
  bool defeated = false;

  bool operator==(const DespawnEntity&) const = default;
};
BOOST_DESCRIBE_STRUCT(DespawnEntity, (), (entity, defeated))

/// Says where an entity is and in what state, so that it can come back as it was left.
struct UpdateEntity {
  static constexpr std::string_view tag = "update_entity";
  static constexpr std::array required{"entity"};
  using Result = std::monostate;

  EntityId entity{};
  std::optional<double> x{};
  std::optional<double> z{};
  std::optional<double> y{};
  std::optional<double> facing{};
  Payload state{};  ///< replaces the last one; at most 64 KiB
  std::optional<Ticket> ticket{};

  bool operator==(const UpdateEntity&) const = default;
};
BOOST_DESCRIBE_STRUCT(UpdateEntity, (), (entity, x, z, y, facing, state, ticket))

}  // namespace populace
