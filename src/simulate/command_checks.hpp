#pragma once

// What can be seen to be wrong with one command of a scenario, by its path within the command.

#include "messages/problems.hpp"
#include "src/simulate/scenario.hpp"

namespace populace {

Problems check_command(const Command& command, const ClockOptions& clock);
Problems check_command(const WorldCommand& command, const ClockOptions& clock);
Problems check_command(const DeploymentCommand& command, const ClockOptions& clock);
Problems check_command(const BalancingCommand& command, const ClockOptions& clock);

}  // namespace populace
