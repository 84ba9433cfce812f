#pragma once

#include "src/cli/option_types.hpp"

namespace populace {

/// Adds `populace ctl`, with its verbs, options and help.
void add_ctl(CLI::App& app, Action& action);

}  // namespace populace
