#include "src/rules/owners/run_settings.hpp"

#include <algorithm>
#include <utility>

namespace populace {

RunSettings::RunSettings(SpawnerOptions valid_options, RunId this_run,
                         std::shared_ptr<SpawnPlacementPolicy> games_policy,
                         PolicyFailureReporter reporter)
    : options{std::move(valid_options)},
      run{this_run},
      calendar{options.clock},
      terrains{options},
      policy{std::move(games_policy)},
      report_policy_failure{std::move(reporter)},
      placement_attempts{std::max<std::int64_t>(options.placement_attempts, 1)},
      tick{to_delay(options.tick_seconds)},
      resend_after{to_delay(options.resend_seconds)},
      slack{to_delay(options.timer_slack_seconds)} {}

PlacementJudge RunSettings::judge_for(std::string_view zone) const {
  return {terrains.terrain_of(zone), policy.get(), report_policy_failure};
}

}  // namespace populace
