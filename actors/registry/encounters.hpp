#pragma once

#include "actors/registry/owners.hpp"

namespace populace {

/// The registry's side of encounters: their commands, and the sets that they ask for.
class Encounters {
 public:
  Encounters(HomePartition& home, Zones& zones, Owners& owners)
      : home_{&home}, zones_{&zones}, owners_{&owners} {}

  Handled on(AddEncounter& command, const Request& request);
  Handled on(const RemoveEncounter& command, const Request& request);
  void note(Partition& partition, const WaveRequest& request);

 private:
  Expected<void> start_set(const OwnerEntry& encounter, const InstanceRef& place,
                           const WaveRequest& request);

  HomePartition* home_;
  Zones* zones_;
  Owners* owners_;
};

/// One that is no wave of the encounter, but has the name of one.
const OwnerEntry* holder_of_wave_name(const Directory& directory,
                                      const EncounterDefinition& encounter);

}  // namespace populace
