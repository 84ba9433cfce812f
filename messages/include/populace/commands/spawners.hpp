#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <populace/definitions.hpp>
#include <populace/ids.hpp>
#include <string>
#include <string_view>
#include <variant>

namespace populace {

/// Registers a spawner, or updates the one of that name. Its first wave spawns at once.
struct AddSpawner {
  static constexpr std::string_view tag = "add_spawner";
  static constexpr std::array required{"definition"};
  using Result = SpawnerId;

  SpawnerDefinition definition{};

  bool operator==(const AddSpawner&) const = default;
};
BOOST_DESCRIBE_STRUCT(AddSpawner, (), (definition))

/// Despawns a spawner's entities and ends it. False if there is no such spawner.
struct RemoveSpawner {
  static constexpr std::string_view tag = "remove_spawner";
  static constexpr std::array required{"spawner"};
  using Result = bool;

  SpawnerRef spawner{};
  std::string zone{};  ///< with `instance`, finds a name that was defined there
  InstanceId instance{};

  bool operator==(const RemoveSpawner&) const = default;
};
BOOST_DESCRIBE_STRUCT(RemoveSpawner, (), (spawner, zone, instance))

/// A wipe: in one instance, despawns a spawner's entities, clears its timers and fills it anew.
struct ResetSpawner {
  static constexpr std::string_view tag = "reset_spawner";
  static constexpr std::array required{"spawner"};
  using Result = bool;

  SpawnerRef spawner{};
  std::string zone{};  ///< with `instance`, finds a name that was defined there
  InstanceId instance{};

  bool operator==(const ResetSpawner&) const = default;
};
BOOST_DESCRIBE_STRUCT(ResetSpawner, (), (spawner, zone, instance))

struct StartSpawnSet {
  static constexpr std::string_view tag = "start_spawn_set";
  static constexpr std::array required{"definition"};
  using Result = SpawnerId;

  SpawnSetDefinition definition{};

  bool operator==(const StartSpawnSet&) const = default;
};
BOOST_DESCRIBE_STRUCT(StartSpawnSet, (), (definition))

/// Stops a set, which then never clears. False if there is no such running set.
struct CancelSpawnSet {
  static constexpr std::string_view tag = "cancel_spawn_set";
  static constexpr std::array required{"set"};
  using Result = bool;

  SpawnerRef set{};
  bool despawn = false;  ///< else its entities live on without an owner
  std::string zone{};    ///< with `instance`, finds a name that was defined there
  InstanceId instance{};

  bool operator==(const CancelSpawnSet&) const = default;
};
BOOST_DESCRIBE_STRUCT(CancelSpawnSet, (), (set, despawn, zone, instance))

/// Gives each template of the zone a population in the instance.
struct ActivateInstance {
  static constexpr std::string_view tag = "activate_instance";
  static constexpr std::array required{"instance"};
  using Result = std::monostate;

  std::string zone{};
  InstanceId instance{};

  bool operator==(const ActivateInstance&) const = default;
};
BOOST_DESCRIBE_STRUCT(ActivateInstance, (), (zone, instance))

/// Despawns all that lives in the instance, and forgets its timers, flags and players.
struct DeactivateInstance {
  static constexpr std::string_view tag = "deactivate_instance";
  static constexpr std::array required{"instance"};
  using Result = std::monostate;

  std::string zone{};
  InstanceId instance{};

  bool operator==(const DeactivateInstance&) const = default;
};
BOOST_DESCRIBE_STRUCT(DeactivateInstance, (), (zone, instance))

}  // namespace populace
