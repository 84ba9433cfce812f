#pragma once

#include <cstdint>
#include <functional>
#include <populace/placement_policy.hpp>
#include <string_view>
#include <tl/expected.hpp>

namespace populace {

class Terrain;

/// Why a spawn's place was refused.
enum class RefusalReason : std::uint8_t {
  terrain,
  policy,
  player_too_close,
  world,
  entity_too_close,
  out_of_area
};

/// Called with a line for the log when the game's policy throws or gives an invalid pose.
using PolicyFailureReporter = std::function<void(std::string_view)>;

/// Checks a candidate against the terrain and the game's policy. Its arguments must outlive it.
class PlacementJudge {
 public:
  /// `policy` may be null, and `report` empty.
  PlacementJudge(const Terrain& terrain, SpawnPlacementPolicy* policy,
                 const PolicyFailureReporter& report)
      : terrain_{&terrain}, policy_{policy}, report_{&report} {}
  PlacementJudge(const Terrain&, SpawnPlacementPolicy*, PolicyFailureReporter&&) = delete;

  /// Asks the terrain, then the policy, then the terrain again if the policy moved the point.
  [[nodiscard]] tl::expected<Pose, RefusalReason> judge(const PlacementCandidate& candidate) const;

  [[nodiscard]] const Terrain& terrain() const { return *terrain_; }

 private:
  [[nodiscard]] std::optional<Pose> ask_policy(const PlacementCandidate& candidate) const;
  void report(const PlacementCandidate& candidate, std::string_view failure) const;

  const Terrain* terrain_;
  SpawnPlacementPolicy* policy_;
  const PolicyFailureReporter* report_;
};

}  // namespace populace
