#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <populace/time.hpp>

namespace populace {

/// Hooks for a host's metrics. Each may be empty, and is called from any of the actors' threads.
struct Instruments {
  /// A zone's or the clock's timer fired this long after it was due.
  std::function<void(Duration lateness)> timer_fired{};
  /// The store took this long over the batches that had queued up for it.
  std::function<void(std::chrono::nanoseconds took, std::size_t batches)> committed{};
};

}  // namespace populace
