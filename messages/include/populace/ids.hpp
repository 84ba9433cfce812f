#pragma once

#include <cstdint>
#include <string>
#include <type_traits>
#include <variant>

namespace populace {

/// A spawner, set or boss. They share one counter, which starts at 1 and never repeats.
enum class SpawnerId : std::uint64_t {};

/// Chosen by the world: any value but 0, unique among live entities.
enum class EntityId : std::uint64_t {};

/// A copy of a zone. Instance 0 is the zone itself.
enum class InstanceId : std::uint64_t {};

/// A generation job. Jobs count from 1 on a counter of their own.
enum class JobId : std::uint64_t {};

/// One start of a node of a cluster.
enum class NodeId : std::uint64_t {};

/// A spawner, set or boss, by id or by name.
using SpawnerRef = std::variant<SpawnerId, std::string>;

/// The number inside an id.
template <class Id>
  requires std::is_enum_v<Id>
constexpr auto number(Id id) {
  return static_cast<std::underlying_type_t<Id>>(id);
}

}  // namespace populace
