#pragma once

#include <cctz/time_zone.h>
#include <optional>
#include <populace/time.hpp>
#include <vector>

namespace populace {

/// A stretch of real time. It includes its start but not its end, and is not empty.
struct RealWindow {
  Time start{};
  Time end{};
};

/// How a schedule repeats between two of its breakpoints.
struct Repetition {
  Duration period{};       ///< `Duration::max()` if it follows the year
  cctz::time_zone zone{};  ///< on whose clocks the period passes
};

/// The windows of one schedule. They may touch and overlap.
class WindowSource {
 public:
  virtual ~WindowSource() = default;

  /// The first that ends after `time`.
  [[nodiscard]] virtual std::optional<RealWindow> window_after(Time time) const = 0;
  /// The instants at which one pattern of windows gives way to another.
  [[nodiscard]] virtual std::vector<Time> breakpoints() const = 0;
  /// Nothing if it changes only at its breakpoints.
  [[nodiscard]] virtual std::optional<Repetition> repetition() const = 0;
};

}  // namespace populace
