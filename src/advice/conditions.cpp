#include "src/advice/conditions.hpp"

#include <fmt/core.h>
#include <set>
#include <string_view>

#include "messages/text.hpp"
#include "src/rules/time_windows.hpp"

namespace populace {

ConditionAdvisor::ConditionAdvisor(const ClockOptions& clock)
    : calendar_{clock}, paused_{clock.speed == 0} {}

void ConditionAdvisor::review(const When& when, const std::optional<Respawn>& respawn,
                              const FieldPath& path, WarningList& warnings) const {
  std::set<std::string_view> required{when.flags.begin(), when.flags.end()};
  for (const auto& flag : when.unless) {
    if (required.erase(flag) > 0) {
      warnings.add(WarningCode::flag_conflict, path / "when",
                   fmt::format("has {} in both flags and unless, so it never opens", quote(flag)));
    }
  }

  const TimeWindows windows{when, calendar_};
  if (paused_ && !windows.is_open(calendar_.start())) {
    warnings.add(WarningCode::never_opens, path / "when",
                 fmt::format("never opens unless a command moves the clock, which has speed 0 and "
                             "stands at {}",
                             printable(calendar_.describe(calendar_.start()))));
  }
  if (respawn == Respawn{RespawnAt::next_window} && windows.always_open() && when.flags.empty() &&
      when.unless.empty()) {
    warnings.add(WarningCode::never_respawns, path / "respawn",
                 "waits for the next window, but the windows leave no gap, so that never comes");
  }
}

}  // namespace populace
