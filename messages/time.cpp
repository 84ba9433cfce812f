#include <algorithm>
#include <cmath>
#include <populace/time.hpp>

namespace populace {

Time now() {
  using std::chrono::floor;
  static const auto wall_start = std::chrono::system_clock::now();
  static const auto steady_start = std::chrono::steady_clock::now();
  return floor<Duration>(wall_start + (std::chrono::steady_clock::now() - steady_start));
}

Duration to_delay(double seconds) {
  if (seconds <= 0) {
    return Duration::zero();
  }
  return std::max(Duration{1}, Duration{std::llround(seconds * std::milli::den)});
}

double to_seconds(Duration duration) { return std::chrono::duration<double>{duration}.count(); }

}  // namespace populace
