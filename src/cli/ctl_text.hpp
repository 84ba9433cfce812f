#pragma once

// The service's results, for an operator's terminal. Each throws if its JSON has another shape.

#include <functional>
#include <optional>
#include <populace/time.hpp>
#include <string>

#include "messages/json/parse.hpp"

namespace populace {

using ResultText = std::function<std::string(const Json&)>;

std::string status_text(const Json& status);
std::string spawners_text(const Json& spawners);
std::string explanation_text(const Json& explanation);
std::string entities_text(const Json& entities);
std::string definition_text(const Json& details);
std::string history_text(const Json& events);
std::string schedules_text(const Json& schedules);
std::string despawn_text(const Json& was_owned);
std::string reset_text(const Json& exists);
std::string backup_text(const Json& backup);
std::string flags_text(const Json& flags);
std::string clock_text(const Json& clock);
std::string nodes_text(const Json& nodes);
std::string reload_text(const Json& changes);
std::string dry_run_text(const Json& changes);

/// For a result that is a count, as in "Paused 2 spawners."
ResultText counted_text(const char* verb, const char* noun);
std::string rate_text(double rate, std::optional<Duration> length);

/// "2027-10-17 12:00:00".
std::string utc_text(Time time);

}  // namespace populace
