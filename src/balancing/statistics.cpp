#include "src/balancing/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace populace {
namespace {

constexpr double error_rate = 0.05;

auto student_for(std::int64_t size) {
  // By default it works in `long double`, for which much more is compiled.
  using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
  return boost::math::students_t_distribution<double, InDouble>{static_cast<double>(size - 1)};
}

bool has_noise(const Sample& sample) {
  constexpr double rounding = 1e-9;
  return sample.standard_error() > rounding * std::abs(sample.mean());
}

/// Two-sided, for a mean that is not 0.
double p_value(const Sample& differences) {
  // Student's t would call it certain, but small counts do differ by the same in a few seeds. Two
  // draws from one distribution differ by a given amount at most one time in four.
  if (!has_noise(differences)) {
    return 2 * std::pow(0.25, differences.size());
  }
  const double t = std::abs(differences.mean()) / differences.standard_error();
  return 2 * boost::math::cdf(boost::math::complement(student_for(differences.size()), t));
}

}  // namespace

void Sample::add(double value) {
  const double step = value - mean_;
  mean_ += step / static_cast<double>(++size_);
  squares_ += step * (value - mean_);
}

double Sample::standard_error() const {
  return std::sqrt(squares_ / static_cast<double>(size_ - 1) / static_cast<double>(size_));
}

Estimator::Estimator(std::int64_t size) {
  if (size > 1) {
    quantile_ = boost::math::quantile(student_for(size), 1 - error_rate / 2);
  }
}

Estimate Estimator::operator()(const Sample& sample) const {
  if (!quantile_) {
    return {.mean = sample.mean()};
  }
  const double margin = *quantile_ * sample.standard_error();
  return {.mean = sample.mean(), .low = sample.mean() - margin, .high = sample.mean() + margin};
}

// Holm's method. Only the samples with noise count as tests: the rest could not have been listed
// by chance, and an edit leaves most of a world with exactly the same figures.
std::vector<std::size_t> beyond_noise(std::span<const Sample> differences) {
  std::vector<std::pair<double, std::size_t>> candidates;
  double tests = 0;
  for (std::size_t index = 0; index < differences.size(); ++index) {
    tests += has_noise(differences[index]) ? 1 : 0;
    if (differences[index].mean() != 0) {
      candidates.emplace_back(p_value(differences[index]), index);
    }
  }
  std::ranges::sort(candidates);
  std::vector<std::size_t> listed;
  for (const auto& [p, index] : candidates) {
    if (p * tests > error_rate) {
      break;
    }
    listed.push_back(index);
    tests -= has_noise(differences[index]) ? 1 : 0;
  }
  std::ranges::sort(listed);
  return listed;
}

}  // namespace populace
