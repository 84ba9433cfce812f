#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <populace/error.hpp>
#include <populace/options.hpp>
#include <populace/time.hpp>

#include "src/simulate/event_log.hpp"
#include "src/simulate/population_table.hpp"
#include "src/simulate/scenario.hpp"
#include "src/simulate/summary.hpp"

namespace populace {

class RunReport;

struct SimulationPlan {
  static constexpr std::uint64_t default_seed = 1;
  static constexpr Duration default_length = std::chrono::hours{1};

  SpawnerOptions world{};
  Scenario scenario{};
  std::optional<Duration> length{};    ///< inclusive; else up to the last command, or the default
  std::optional<Duration> lifetime{};  ///< the mean time until the world removes an entity
  EventLog* events = nullptr;
  /// Called often, with the time reached and the length of the run.
  std::function<void(Duration, Duration)> on_progress{};
  RunReport* report = nullptr;  ///< made for this `world` and `end`
  Time start{};                 ///< what second 0 is on the service's clock
  std::optional<GroupBy> by{};  ///< adds that table to the summary
  Duration skip{};  ///< so much of the start is left out of that table, and of the hunts' figures

  [[nodiscard]] Time end() const;
};

/// Runs the real actors against a simulated world, on virtual time that begins at 0.
Expected<Summary> simulate(SimulationPlan plan);

}  // namespace populace
