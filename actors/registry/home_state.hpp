#pragma once

#include "actors/registry.hpp"
#include "actors/registry/bosses.hpp"
#include "actors/registry/garrisons.hpp"
#include "actors/registry/home_clock.hpp"
#include "actors/registry/players.hpp"
#include "actors/registry/subscribers.hpp"

namespace populace {

/// The parts of the registry that hold state, as recovered from the store. Each uses only parts
/// that come before it.
struct HomeState {
  HomeState(const Self& self, RegistryStart& start, const caf::actor& committer, RouterHost& host);
  HomeState(const HomeState&) = delete;
  HomeState& operator=(const HomeState&) = delete;

  void deactivate(Partition& instance);

  Callers callers;
  Subscribers subscribers;
  HomePartition home;
  HomeClock clock;
  Router router;
  ZoneLauncher launcher;
  PlayerPositions positions;
  Zones zones;
  Owners owners;
  Players players;
  Bosses bosses;
  Garrisons garrisons;
};

}  // namespace populace
