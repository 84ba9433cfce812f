#include "src/advice/conditions.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <set>
#include <string_view>

#include "messages/text.hpp"
#include "src/rules/time_windows.hpp"

namespace populace {

bool can_close(const When& when, const Calendar& calendar) {
  return !when.flags.empty() || !when.unless.empty() || !when.any_flags.empty() ||
         !TimeWindows{when, calendar}.always_open();
}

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
  const std::set<std::string_view> forbidden{when.unless.begin(), when.unless.end()};
  if (!when.any_flags.empty() && std::ranges::all_of(when.any_flags, [&](std::string_view flag) {
        return forbidden.contains(flag);
      })) {
    warnings.add(WarningCode::flag_conflict, path / "when",
                 "has all of its any_flags in unless too, so it never opens");
  }

  if (paused_ && !TimeWindows{when, calendar_}.is_open(calendar_.start())) {
    warnings.add(WarningCode::never_opens, path / "when",
                 fmt::format("never opens unless a command moves the clock, which has speed 0 and "
                             "stands at {}",
                             printable(calendar_.describe(calendar_.start()))));
  }
  if (respawn == Respawn{RespawnAt::next_window} && !can_close(when, calendar_)) {
    warnings.add(WarningCode::never_respawns, path / "respawn",
                 "waits for the next window, but the windows leave no gap, so that never comes");
  }
}

void ConditionAdvisor::review(const SpawnerDefinition& spawner, const FieldPath& path,
                              WarningList& warnings) const {
  review(spawner.when, spawner.respawn, path, warnings);
  // A reset clears the flag too, and so does the end of a wait while it is unloaded.
  const bool only_a_spawn_clears =
      spawner.reset_on.empty() && !spawner.proximity && spawner.when.player_flags.empty();
  if (only_a_spawn_clears && spawner.respawn != Respawn{RespawnAt::never} &&
      std::ranges::count(spawner.when.unless, spawner.down_flag) > 0) {
    warnings.add(WarningCode::never_respawns, path / "down_flag",
                 "is in its own unless, so it keeps back the spawn that would clear it");
  }
}

}  // namespace populace
