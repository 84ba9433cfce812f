#include "src/placement/judge.hpp"

#include <cmath>
#include <exception>
#include <fmt/core.h>
#include <populace/limits.hpp>

#include "src/placement/terrain.hpp"

namespace populace {
namespace {

/// Also false for NaN, which fails every comparison.
bool within_limits(const Pose& pose) {
  return std::abs(pose.x) <= limits::coordinate && std::abs(pose.z) <= limits::coordinate &&
         std::abs(pose.y) <= limits::coordinate && std::isfinite(pose.facing);
}

}  // namespace

tl::expected<Pose, RefusalReason> PlacementJudge::judge(const PlacementCandidate& candidate) const {
  if (!terrain_->allows(candidate.pose.ground())) {
    return tl::unexpected{RefusalReason::terrain};
  }
  if (policy_ == nullptr) {
    return candidate.pose;
  }
  const auto answer = ask_policy(candidate);
  if (!answer) {
    return tl::unexpected{RefusalReason::policy};
  }
  if (answer->ground() != candidate.pose.ground() && !terrain_->allows(answer->ground())) {
    return tl::unexpected{RefusalReason::terrain};
  }
  return *answer;
}

std::optional<Pose> PlacementJudge::ask_policy(const PlacementCandidate& candidate) const {
  try {
    const auto answer = policy_->place(candidate);
    if (!answer || *answer == candidate.pose || within_limits(*answer)) {
      return answer;
    }
    report(candidate, fmt::format("answered x {}, z {}, y {}, facing {}, which is out of range",
                                  answer->x, answer->z, answer->y, answer->facing));
  } catch (const std::exception& error) {
    report(candidate, fmt::format("threw: {}", error.what()));
  } catch (...) {
    report(candidate, "threw something that is not a std::exception");
  }
  return std::nullopt;
}

void PlacementJudge::report(const PlacementCandidate& candidate, std::string_view failure) const {
  if (*report_) {
    const bool for_job = candidate.job != JobId{};
    (*report_)(fmt::format("the placement policy, asked for {} {}, {}", for_job ? "job" : "spawner",
                           for_job ? number(candidate.job) : number(candidate.spawner), failure));
  }
}

}  // namespace populace
