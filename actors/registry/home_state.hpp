#pragma once

#include "actors/registry.hpp"
#include "actors/registry/bosses.hpp"
#include "actors/registry/control_commands.hpp"
#include "actors/registry/encounters.hpp"
#include "actors/registry/garrisons.hpp"
#include "actors/registry/home_clock.hpp"
#include "actors/registry/instances.hpp"
#include "actors/registry/players.hpp"
#include "actors/registry/schedules.hpp"
#include "actors/registry/subscribers.hpp"

namespace populace {

/// The parts of the registry that hold state, as recovered from the store. Each uses only parts
/// that come before it.
struct HomeState {
  HomeState(const Self& self, RegistryStart& start, const caf::actor& committer, RouterHost& host);
  HomeState(const HomeState&) = delete;
  HomeState& operator=(const HomeState&) = delete;

  /// Of flags, schedules, rates and kept instances.
  [[nodiscard]] std::optional<Time> next_deadline() const;
  void pass_deadlines(bool after_downtime);
  void add_to_history(const std::vector<Event>& events);

  Callers callers;
  Subscribers subscribers;
  HomePartition home;
  HomeClock clock;
  Router router;
  ZoneLauncher launcher;
  PlayerPositions positions;
  WorldFlags world_flags;
  Zones zones;
  Caps caps;
  Schedules schedules;
  Owners owners;
  ControlCommands controls;
  Encounters encounters;
  Players players;
  Instances instances;
  Bosses bosses;
  Garrisons garrisons;
};

}  // namespace populace
