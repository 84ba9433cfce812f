#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "src/simulate/simulation.hpp"

namespace populace {

struct SeedPlan {
  static constexpr std::int64_t most_seeds = 10'000;
  static constexpr std::int64_t seeds_to_compare = 10;

  std::uint64_t first = SimulationPlan::default_seed;
  std::int64_t seeds = 1;
  std::size_t threads = 1;
  /// Called now and then on the caller's thread, with how many runs are done, in part too, of how
  /// many.
  std::function<void(double, std::int64_t)> on_progress{};
};

std::size_t usable_cores();

/// Runs each plan on each seed. Whichever ends first, `take` is called on the caller's thread and
/// in the order of the seeds, with a summary for each plan. It stops at the first run that fails.
Expected<void> run_in_parallel(std::span<const SimulationPlan> plans, const SeedPlan& seeds,
                               const std::function<void(std::span<const Summary>)>& take);

}  // namespace populace
