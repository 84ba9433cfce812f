#pragma once

#include <cstdint>
#include <iterator>
#include <populace/time.hpp>

#include "src/placement/random.hpp"

namespace populace::test {

/// Every choice of one simulation, so that its seed replays it.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : random_{Seed{seed}} {}

  bool chance(double probability) { return random_.uniform() < probability; }

  /// Both ends included.
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(random_.below(high - low + 1));
  }

  Duration up_to(Duration longest) { return Duration{between(1, longest.count())}; }

  template <class Choices>
  auto one_of(const Choices& choices) {
    return *std::next(choices.begin(), between(0, std::ssize(choices) - 1));
  }

 private:
  Random random_;
};

}  // namespace populace::test
