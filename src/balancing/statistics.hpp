#pragma once

#include <boost/describe/class.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace populace {

/// The mean and the variance of some values, by Welford's method.
class Sample {
 public:
  void add(double value);

  [[nodiscard]] std::int64_t size() const { return size_; }
  [[nodiscard]] double mean() const { return mean_; }
  /// Of the mean. It needs two values.
  [[nodiscard]] double standard_error() const;

 private:
  std::int64_t size_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

/// A mean, and the ends of its 95% confidence interval. One value has no interval.
struct Estimate {
  double mean = 0;
  std::optional<double> low{};
  std::optional<double> high{};

  bool operator==(const Estimate&) const = default;
};
BOOST_DESCRIBE_STRUCT(Estimate, (), (mean, low, high))

/// Makes the estimates of samples of one size, by Student's t.
class Estimator {
 public:
  explicit Estimator(std::int64_t size);
  [[nodiscard]] Estimate operator()(const Sample& sample) const;

 private:
  std::optional<double> quantile_;
};

/// Which of these samples of paired differences, each of two or more, have a mean other than 0.
/// The odds that chance alone puts even one on the list are at most 5%, however many there are.
std::vector<std::size_t> beyond_noise(std::span<const Sample> differences);

}  // namespace populace
