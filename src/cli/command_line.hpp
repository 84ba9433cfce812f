#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "src/cli/console.hpp"

namespace populace {

enum class ExitStatus : std::uint8_t { success = 0, failure = 1, wrong_usage = 2 };

/// The whole program. `arguments` leaves out its name.
ExitStatus run_command_line(std::vector<std::string> arguments, const Console& console);

}  // namespace populace
