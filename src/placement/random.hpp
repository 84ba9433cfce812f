#pragma once

#include <cstdint>
#include <populace/geometry.hpp>
#include <string_view>

namespace populace {

/// Names a stream of random numbers, as in `Seed{world}.with("wolves").with(7)`.
///
/// Stored worlds and templates' seeds rely on the hash, so it must never change.
class Seed {
 public:
  explicit Seed(std::uint64_t number);

  [[nodiscard]] Seed with(std::uint64_t number) const;
  [[nodiscard]] Seed with(std::string_view text) const;
  [[nodiscard]] std::uint64_t value() const { return value_; }

  bool operator==(const Seed&) const = default;

 private:
  std::uint64_t value_;
};

/// A stream of random numbers that is the same on every platform.
class Random {
 public:
  Random() = default;
  explicit Random(Seed seed) : state_{seed.value()} {}

  /// Goes on from where the stream that gave `state` stood.
  static Random from_state(std::uint64_t state);
  [[nodiscard]] std::uint64_t state() const { return state_; }

  /// From 0 up to, but not including, 1.
  double uniform();

  /// From `low` up to, but not including, `high`. It is `low` if the two are equal.
  double between(double low, double high);

  /// One of 0 to `bound - 1`, where `bound` is at least 1.
  std::uint64_t below(std::uint64_t bound);

  /// Uniform by area. A radius of 0 gives exactly `centre` and draws nothing.
  Vec2 in_disc(Vec2 centre, double radius);
  /// Uniform by area, between two radii.
  Vec2 in_ring(Vec2 centre, double inner, double outer);

  bool operator==(const Random&) const = default;

 private:
  std::uint64_t state_ = 0;
};

}  // namespace populace
