#pragma once

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <fmt/core.h>
#include <functional>
#include <string_view>
#include <vector>

namespace populace::bench {

inline double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// For tasks that wait for a disk.
inline double wall_seconds() {
  return std::chrono::duration<double>{std::chrono::steady_clock::now().time_since_epoch()}.count();
}

inline double median(std::vector<double> samples) {
  std::ranges::sort(samples);
  return samples.at(samples.size() / 2);
}

/// The median seconds of each task. The tasks take turns, so a busy machine slows them alike.
inline std::vector<double> median_seconds(const std::vector<std::function<void()>>& tasks,
                                          int rounds, double (*seconds_now)() = cpu_seconds) {
  std::vector<std::vector<double>> samples(tasks.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t task = 0; task < tasks.size(); ++task) {
      const auto start = seconds_now();
      tasks[task]();
      samples[task].push_back(seconds_now() - start);
    }
  }
  std::vector<double> medians;
  std::ranges::transform(samples, std::back_inserter(medians), median);
  return medians;
}

/// Prints each figure beside its target, and remembers whether all were met.
class Scorecard {
 public:
  void at_least(std::string_view what, double figure, double target) {
    print(what, figure, "at least", target, figure >= target);
  }
  void at_most(std::string_view what, double figure, double target) {
    print(what, figure, "at most", target, figure <= target);
  }
  static void note(std::string_view what, double figure) {
    fmt::print("{:<64}{:>8.2f}  no target\n", what, figure);
  }
  [[nodiscard]] int exit_status() const { return all_met_ ? EXIT_SUCCESS : EXIT_FAILURE; }

 private:
  void print(std::string_view what, double figure, std::string_view bound, double target,
             bool met) {
    fmt::print("{:<64}{:>8.2f}  {} {}: {}\n", what, figure, bound, target, met ? "met" : "MISSED");
    all_met_ = all_met_ && met;
  }

  bool all_met_ = true;
};

}  // namespace populace::bench
