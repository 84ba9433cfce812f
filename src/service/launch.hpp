#pragma once

#include <memory>
#include <optional>
#include <populace/instruments.hpp>
#include <populace/options.hpp>
#include <populace/placement_policy.hpp>
#include <populace/store.hpp>
#include <utility>
#include <vector>

#include "actors/registry.hpp"

namespace populace {

/// What both ways in start the actors with.
struct LaunchSetup {
  std::shared_ptr<SpawnPlacementPolicy> placement{};
  Log log = Log{};
  std::shared_ptr<Store> store{};
  Instruments instruments{};
  caf::actor world{};
  std::vector<std::pair<caf::actor, Subscribe>> subscribers{};
  std::optional<Time> virtual_start{};  ///< else real time
};

struct Launched {
  caf::actor registry{};
  caf::actor ticker{};
  std::shared_ptr<Timekeeper> time{};
  /// How far the service's time is ahead of its host's, whose clock was set back while it was down.
  Duration ahead{};
};

/// Checks the options, recovers what is stored and starts the actors.
Expected<Launched> launch(caf::actor_system& system, SpawnerOptions options, LaunchSetup setup);

}  // namespace populace
