#pragma once

#include <cstdint>
#include <memory>
#include <populace/options.hpp>
#include <populace/placement_policy.hpp>
#include <populace/ticket.hpp>
#include <populace/time.hpp>
#include <string_view>

#include "src/placement/judge.hpp"
#include "src/placement/terrain.hpp"
#include "src/rules/calendar.hpp"

namespace populace {

/// The options of one run of the service, and what is derived from them. Any thread may read it.
struct RunSettings {
  /// `valid_options` has its seed filled in.
  RunSettings(SpawnerOptions valid_options, RunId this_run,
              std::shared_ptr<SpawnPlacementPolicy> games_policy, PolicyFailureReporter reporter);

  [[nodiscard]] PlacementJudge judge_for(std::string_view zone) const;
  /// When a timer that is due then fires: at the next multiple of the slack, as all others do.
  [[nodiscard]] Time with_slack(Time due) const {
    return slack == Duration::zero() ? due : due + (slack - due.time_since_epoch() % slack) % slack;
  }

  SpawnerOptions options;
  RunId run;
  Calendar calendar;
  ZoneTerrains terrains;
  std::shared_ptr<SpawnPlacementPolicy> policy;
  PolicyFailureReporter report_policy_failure;
  std::int64_t placement_attempts;
  Duration tick;
  Duration resend_after;
  Duration slack;
};

}  // namespace populace
