#pragma once

#include "actors/protocol/home.hpp"

namespace populace {

struct GeneratorStart {
  caf::actor registry{};
  caf::actor ticker{};
  std::vector<GarrisonDefinition> file_templates{};
  JobQueueRows rows{};
  std::optional<std::int64_t> bytes_for_jobs{};  ///< as in `ToGenerator`
};

/// The queue of generation jobs. It lays out the oldest job one slice at a time, and between
/// slices lets every other actor, and its own commands, go first.
///
/// Takes `ToGenerator` from the registry, and `Wake` from the ticker for each slice.
///
/// Sends the registry a `GeneratorStep` for each command and for each slice that had an effect,
/// and `WakeWhenIdle` to the ticker while work remains.
caf::actor spawn_generator(caf::actor_system& system, EnvironmentPtr environment,
                           GeneratorStart start);

}  // namespace populace
