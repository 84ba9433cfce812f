#pragma once

#include "src/cli/option_types.hpp"

namespace populace {

// Each adds a command that takes `--state`, with its options and help.
void add_serve(CLI::App& app, Action& action);
void add_restore(CLI::App& app, Action& action);

}  // namespace populace
