#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "actors/registry/owners.hpp"

namespace populace {

/// An operator's commands for any number of spawners at once.
class ControlCommands {
 public:
  ControlCommands(HomePartition& home, Zones& zones, Owners& owners)
      : home_{&home}, zones_{&zones}, owners_{&owners} {}

  Handled on(const SpawnNow& command, const Request& request);
  Handled on(const PauseSpawners& command, const Request& request);
  Handled on(const ResumeSpawners& command, const Request& request);
  Handled on(const SetRespawnRate& command, const Request& request);

  void expire_rates(Time now);

 private:
  struct Selection {
    std::optional<SpawnerRef> spawner{};
    std::optional<std::string> with_tag{};
    std::optional<std::string> zone{};
    std::optional<InstanceId> instance{};
  };
  using Picked = std::vector<const OwnerEntry*>;

  template <class SomeCommand>
  static Selection selection_of(const SomeCommand& command) {
    return {command.spawner, command.with_tag, command.zone, command.instance};
  }

  [[nodiscard]] Expected<Picked> pick(const Selection& selection) const;
  [[nodiscard]] bool matches(const OwnerEntry& entry, const Selection& selection) const;
  [[nodiscard]] std::vector<Partition*> partitions_of(const OwnerEntry& entry,
                                                      const Selection& selection) const;
  Handled set_pause(const Selection& selection, Pause pause);
  void send_controls(const Picked& picked, const Selection& selection);

  HomePartition* home_;
  Zones* zones_;
  Owners* owners_;
};

}  // namespace populace
