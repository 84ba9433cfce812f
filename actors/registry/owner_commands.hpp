#pragma once

#include "actors/registry/owners.hpp"

namespace populace {

/// The commands for spawners and sets.
class OwnerCommands {
 public:
  OwnerCommands(Zones& zones, Owners& owners) : zones_{&zones}, owners_{&owners} {}

  Handled on(AddSpawner& command, const Request& request);
  Handled on(const RemoveSpawner& command, const Request& request);
  Handled on(const ResetSpawner& command, const Request& request);
  Handled on(const Explain& command, const Request& request);
  Handled on(StartSpawnSet& command, const Request& request);
  Handled on(const CancelSpawnSet& command, const Request& request);

 private:
  /// The one in which a command for `instance` finds the spawner.
  [[nodiscard]] Expected<Partition*> partition_for(const OwnerEntry& entry, InstanceId instance);

  Zones* zones_;
  Owners* owners_;
};

}  // namespace populace
