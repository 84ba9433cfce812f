#pragma once

// The service's results, for an operator's terminal. Each throws if its JSON has another shape.

#include <string>

#include "messages/json/parse.hpp"

namespace populace {

std::string status_text(const Json& status);
std::string spawners_text(const Json& spawners);
std::string explanation_text(const Json& explanation);
std::string flags_text(const Json& flags);
std::string clock_text(const Json& clock);
std::string nodes_text(const Json& nodes);
std::string reload_text(const Json& changes);
std::string dry_run_text(const Json& changes);

}  // namespace populace
