#pragma once

// The runs in real time, among a million entities that are replaced a second after they die. The
// game ticks at 20 Hz, and kills entities at random.

#include <array>
#include <cstddef>

namespace populace::bench {

inline constexpr std::array death_rates{0, 1000, 20'000};

struct PacedRun {
  double share_of_a_core = 0;
  // From when a timer was due until the world has the order.
  double median_milliseconds_late = 0;
  double p99_milliseconds_late = 0;
};
/// One for each of the `death_rates`, a second.
using PacedRuns = std::array<PacedRun, death_rates.size()>;

PacedRuns run_thread_pool(double timer_slack_seconds);
PacedRuns run_polling_loop();

/// Respawns a second on the thread pool, with no delay and a world that kills as fast as it can.
double run_flat_out(std::size_t threads);

}  // namespace populace::bench
