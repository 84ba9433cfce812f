#pragma once

#include <optional>
#include <populace/geometry.hpp>
#include <populace/ids.hpp>
#include <string_view>

namespace populace {

/// A spawn that has not happened yet. Its views last only as long as the call.
struct PlacementCandidate {
  std::string_view zone{};
  InstanceId instance{};
  SpawnerId spawner{};  ///< 0 for a garrison unit that is being laid out
  JobId job{};          ///< 0 except for such a unit
  std::string_view kind{};
  Pose pose{};
};

/// The game's say over where a spawn lands.
///
/// It runs inside the actor that owns the spawn, so it must not call back into populace, and on
/// CAF's thread pool it must be thread-safe. An exception counts as a refusal and is logged.
class SpawnPlacementPolicy {
 public:
  virtual ~SpawnPlacementPolicy() = default;

  /// Answers the candidate's pose to accept it, another to move it, or nothing to refuse it.
  virtual std::optional<Pose> place(const PlacementCandidate& candidate) { return candidate.pose; }
};

}  // namespace populace
