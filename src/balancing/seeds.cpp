#include "src/balancing/seeds.hpp"

#include <span>

namespace populace {

void SeedsCollector::add(const Summary& run) {
  if (summary_.seeds++ == 0) {
    summary_.t = run.t;
    summary_.seed = run.seed;
  }
  add_run(table_, *run.table);
  add_run(hunts_, run.hunts);
  summary_.notes.note_all(run, run.seed);
}

SeedsSummary SeedsCollector::summary() const {
  auto summary = summary_;
  summary.table = estimates_of(table_);
  summary.hunts = estimates_of(hunts_);
  return summary;
}

Expected<SeedsSummary> simulate_seeds(const SimulationPlan& plan, const SeedPlan& seeds) {
  SeedsCollector collector;
  return run_in_parallel({&plan, 1}, seeds,
                         [&](std::span<const Summary> runs) { collector.add(runs.front()); })
      .map([&] { return collector.summary(); });
}

}  // namespace populace
