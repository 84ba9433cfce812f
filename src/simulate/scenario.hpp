#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <populace/commands.hpp>
#include <populace/options.hpp>
#include <populace/time.hpp>
#include <string_view>
#include <variant>
#include <vector>

#include "src/simulate/balancing_commands.hpp"
#include "src/simulate/deployment_commands.hpp"
#include "src/simulate/world_commands.hpp"

namespace populace {

struct ScenarioStep {
  Time at{};
  std::size_t index = 0;  ///< in the file
  std::variant<Command, WorldCommand, DeploymentCommand, BalancingCommand> command{};
  std::optional<Duration> every{};  ///< above 0
  std::optional<Time> until{};      ///< inclusive; else the end of the run

  /// The command's name, as in its `do` member.
  [[nodiscard]] std::string_view tag() const;

  /// The command if it is a `Some`, of the family `Family`; else null.
  template <class Family, class Some>
  [[nodiscard]] const Some* get_if() const {
    return std::get_if<Some>(std::get_if<Family>(&command));
  }
};

/// By time, and in the order of the file within one instant.
using Scenario = std::vector<ScenarioStep>;

/// Reads a scenario for a world with that clock. The error has a line "FILE: PATH: CAUSE" for each
/// fault that shows without running it.
Expected<Scenario> load_scenario(const std::filesystem::path& file, const ClockOptions& clock);

}  // namespace populace
