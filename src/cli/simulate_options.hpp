#pragma once

#include "src/cli/option_types.hpp"

namespace populace {

/// Adds `populace simulate`, with its options and help.
void add_simulate(CLI::App& app, Action& action);

}  // namespace populace
