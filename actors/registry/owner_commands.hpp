#pragma once

#include "actors/registry/owners.hpp"

namespace populace {

/// The commands for spawners and sets.
class OwnerCommands {
 public:
  OwnerCommands(Zones& zones, const Caps& caps, Owners& owners)
      : zones_{&zones}, caps_{&caps}, owners_{&owners} {}

  Handled on(AddSpawner& command, const Request& request);
  Handled on(const RemoveSpawner& command, const Request& request);
  Handled on(const ResetSpawner& command, const Request& request);
  Handled on(const Explain& command, const Request& request);
  Handled on(const GetSpawner& command, const Request& request);
  Handled on(const GetHistory& command, const Request& request);
  Handled on(StartSpawnSet& command, const Request& request);
  Handled on(const CancelSpawnSet& command, const Request& request);

 private:
  /// An error unless the owner is of a type that `answers` the query.
  template <class Query, class Test>
  Expected<const OwnerEntry*> find_for_query(const Query& query, Test answers) const;
  /// The partition in which a command for `instance` finds the spawner.
  [[nodiscard]] Expected<Partition*> partition_for(const OwnerEntry& entry, InstanceId instance);

  Zones* zones_;
  const Caps* caps_;
  Owners* owners_;
};

}  // namespace populace
