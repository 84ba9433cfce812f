#pragma once

#include <optional>
#include <populace/definitions.hpp>
#include <populace/events.hpp>
#include <string>
#include <vector>

#include "src/garrison/rows.hpp"

namespace populace {

/// Some or all of a job's groups.
struct GarrisonSpawn {
  JobId job{};
  std::optional<std::string> side{};
  /// One for each group. A point names its kind, and `kinds` only gives appearances.
  std::vector<SpawnerDefinition> spawners{};
};

/// What the owner of a `JobQueue` must commit and carry out.
struct JobEffects {
  std::vector<Event> events{};
  std::vector<JobId> despawns{};  ///< before `spawns`, which may reuse their ground
  std::vector<GarrisonSpawn> spawns{};
  JobQueueRows changed{};
  std::vector<JobId> deleted{};  ///< never among `changed`
};

}  // namespace populace
