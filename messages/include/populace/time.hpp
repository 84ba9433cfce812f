#pragma once

#include <chrono>

namespace populace {

using Duration = std::chrono::milliseconds;

/// Whole milliseconds since the Unix epoch. JSON writes it in seconds.
using Time = std::chrono::sys_time<Duration>;

/// The wall time at the first call plus the steady time since then, so it never runs back.
Time now();

/// Rounds to the nearest millisecond; a delay above 0 lasts at least one.
Duration to_delay(double seconds);

double to_seconds(Duration duration);

}  // namespace populace
