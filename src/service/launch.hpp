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

/// What the home node of a cluster has claimed and read.
struct HomeSetup {
  caf::actor hub{};
  StoredState stored{};
  Duration clock_offset{};        ///< of the database's clock, which all nodes go by
  bool keeps_world_file = false;  ///< the cluster may have reloaded since this node read its own
};

/// What both ways in start the actors with.
struct LaunchSetup {
  std::shared_ptr<SpawnPlacementPolicy> placement{};
  Log log = Log{};
  std::shared_ptr<Store> store{};
  Instruments instruments{};
  caf::actor world{};
  std::vector<std::pair<caf::actor, Subscribe>> subscribers{};
  std::optional<Time> virtual_start{};  ///< else real time
  std::optional<HomeSetup> home_setup{};
  bool keeps_rows = true;
  std::size_t order_window = default_order_window;
};

struct Launched {
  caf::actor registry{};
  caf::actor ticker{};
  EnvironmentPtr environment{};
  /// How far the service's time is ahead of its host's, whose clock was set back while it was down.
  Duration ahead{};
};

/// `valid_options` has its seed filled in.
EnvironmentPtr make_environment(SpawnerOptions valid_options, RunId run,
                                std::shared_ptr<Timekeeper> time, const LaunchSetup& setup);

/// Moves the lists out of the options.
ApplyWorld take_lists(SpawnerOptions& options);
/// Undoes `take_lists`.
SpawnerOptions with_lists(SpawnerOptions options, ApplyWorld lists);

/// Checks the options, recovers what is stored and starts the actors.
Expected<Launched> launch(caf::actor_system& system, SpawnerOptions options, LaunchSetup setup);

}  // namespace populace
