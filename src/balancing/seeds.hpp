#pragma once

#include <cstdint>

#include "src/balancing/parallel_runs.hpp"
#include "src/balancing/sample_table.hpp"

namespace populace {

/// What one world does over many seeds.
struct SeedsSummary {
  Time t{};                ///< the end of each run
  std::uint64_t seed = 0;  ///< the first
  std::int64_t seeds = 0;
  EstimateTable table{};
  EstimateTable hunts{};
  ScenarioNotes notes{};
};

/// Gathers the runs of one world, which each have a table.
class SeedsCollector {
 public:
  void add(const Summary& run);
  [[nodiscard]] SeedsSummary summary() const;

 private:
  SeedsSummary summary_;
  SampleTable table_;
  SampleTable hunts_;
};

/// The plan has a `by`, and neither events nor a report.
Expected<SeedsSummary> simulate_seeds(const SimulationPlan& plan, const SeedPlan& seeds);

}  // namespace populace
