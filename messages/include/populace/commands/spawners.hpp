#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <cstdint>
#include <optional>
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
  bool clear_flag = false;  ///< clears its `cleared_flag` too

  bool operator==(const ResetSpawner&) const = default;
};
BOOST_DESCRIBE_STRUCT(ResetSpawner, (), (spawner, zone, instance, clear_flag))

/// Defines or changes a cap. It holds until the world file's value for it changes.
struct SetCap {
  static constexpr std::string_view tag = "set_cap";
  static constexpr std::array required{"cap", "max"};
  using Result = std::monostate;

  std::string cap{};
  std::int64_t max = 0;  ///< lowering it despawns nothing

  bool operator==(const SetCap&) const = default;
};
BOOST_DESCRIBE_STRUCT(SetCap, (), (cap, max))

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

/// Registers an encounter, or updates the one of that name from its next wave.
struct AddEncounter {
  static constexpr std::string_view tag = "add_encounter";
  static constexpr std::array required{"definition"};
  using Result = SpawnerId;

  EncounterDefinition definition{};

  bool operator==(const AddEncounter&) const = default;
};
BOOST_DESCRIBE_STRUCT(AddEncounter, (), (definition))

/// Ends an encounter and despawns its wave. False if there is no such encounter.
struct RemoveEncounter {
  static constexpr std::string_view tag = "remove_encounter";
  static constexpr std::array required{"encounter"};
  using Result = bool;

  SpawnerRef encounter{};

  bool operator==(const RemoveEncounter&) const = default;
};
BOOST_DESCRIBE_STRUCT(RemoveEncounter, (), (encounter))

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
  /// Above 0. Its spawners, timers and flags are then kept for so long, to go on from.
  std::optional<double> keep_seconds{};

  bool operator==(const DeactivateInstance&) const = default;
};
BOOST_DESCRIBE_STRUCT(DeactivateInstance, (), (zone, instance, keep_seconds))

}  // namespace populace
