#include "src/balancing/parallel_runs.hpp"

#include <algorithm>
#include <atomic>
#include <fmt/core.h>
#include <future>
#include <sched.h>
#include <thread>
#include <utility>
#include <vector>

namespace populace {
namespace {

constexpr std::int64_t steps_of_a_run = 1000;

Expected<Summary> run_seed(SimulationPlan plan, std::uint64_t seed,
                           std::atomic<std::int64_t>& steps_done) {
  plan.world.seed = seed;
  plan.on_progress = [&steps_done, counted = std::int64_t{}](Duration done,
                                                             Duration length) mutable {
    const auto steps = done < length ? steps_of_a_run * done / length : steps_of_a_run;
    if (steps > counted) {
      steps_done += steps - counted;
      counted = steps;
    }
  };
  return simulate(std::move(plan));
}

}  // namespace

std::size_t usable_cores() {
  cpu_set_t cores;
  // The standard library also counts the cores that a container or `taskset` keeps from us.
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) {
    return CPU_COUNT(&cores);
  }
  return std::max(1U, std::thread::hardware_concurrency());
}

Expected<void> run_in_parallel(std::span<const SimulationPlan> plans, const SeedPlan& seeds,
                               const std::function<void(std::span<const Summary>)>& take) {
  const auto seed_of = [&](std::size_t run) { return seeds.first + run / plans.size(); };
  std::atomic<std::int64_t> steps_done = 0;
  std::vector<std::packaged_task<Expected<Summary>()>> runs;
  std::vector<std::future<Expected<Summary>>> results;
  for (std::size_t run = 0; run < plans.size() * seeds.seeds; ++run) {
    runs.emplace_back(
        [&, run] { return run_seed(plans[run % plans.size()], seed_of(run), steps_done); });
    results.push_back(runs.back().get_future());
  }

  std::atomic<std::size_t> next_run = 0;
  std::vector<std::jthread> workers(std::min(seeds.threads, runs.size()));
  for (auto& worker : workers) {
    worker = std::jthread{[&](const std::stop_token& stop) {
      for (auto run = next_run++; run < runs.size() && !stop.stop_requested(); run = next_run++) {
        std::exchange(runs[run], {})();  // so that its result is freed once that is taken
      }
    }};
  }

  std::vector<Summary> of_one_seed;
  for (std::size_t run = 0; run < results.size(); ++run) {
    do {
      if (seeds.on_progress) {
        seeds.on_progress(static_cast<double>(steps_done) / steps_of_a_run, std::ssize(results));
      }
    } while (results[run].wait_for(std::chrono::milliseconds{100}) != std::future_status::ready);
    auto summary = results[run].get();
    if (!summary) {
      next_run = runs.size();
      return failure(summary.error().code,
                     fmt::format("with seed {}: {}", seed_of(run), summary.error().message));
    }
    of_one_seed.push_back(*std::move(summary));
    if (of_one_seed.size() == plans.size()) {
      take(std::exchange(of_one_seed, {}));
    }
  }
  return {};
}

}  // namespace populace
