#pragma once

#include <algorithm>
#include <cstdint>
#include <populace/time.hpp>

namespace populace {

/// A count that changes over time, summed up in constant space.
class TimeAverage {
 public:
  /// The time before `from` is left out.
  explicit TimeAverage(Time from) : since_{from} {}

  void add(Time now, std::int64_t change) {
    if (const auto span = now - since_; span > Duration::zero()) {
      integral_ += static_cast<double>(count_) * static_cast<double>(span.count());
      if (count_ == 0) {
        time_at_zero_ += span;
        longest_at_zero_ = std::max(longest_at_zero_, span);
      }
      since_ = now;
    }
    count_ += change;
  }

  /// A copy that has been carried on to `end`.
  [[nodiscard]] TimeAverage until(Time end) const {
    auto copy = *this;
    copy.add(end, 0);
    return copy;
  }

  [[nodiscard]] std::int64_t count() const { return count_; }
  /// Of the count, over milliseconds.
  [[nodiscard]] double integral() const { return integral_; }
  [[nodiscard]] Duration time_at_zero() const { return time_at_zero_; }
  [[nodiscard]] Duration longest_at_zero() const { return longest_at_zero_; }

 private:
  Time since_;
  std::int64_t count_ = 0;
  double integral_ = 0;
  Duration time_at_zero_{};
  Duration longest_at_zero_{};
};

/// 0 for no time.
inline double per_hour(std::int64_t count, double milliseconds) {
  constexpr double hour = 3'600'000;
  return milliseconds > 0 ? static_cast<double>(count) * hour / milliseconds : 0;
}

}  // namespace populace
