#pragma once

#include <algorithm>
#include <cstdint>
#include <populace/commands.hpp>
#include <populace/options.hpp>

#include "tests/faults/fault_rates.hpp"

namespace populace::test {

/// The least and the most that the game clock may read, in hours since day 1 began. They differ
/// because a command takes effect at some time between its sending and its answer.
class ClockBounds {
 public:
  explicit ClockBounds(const FaultContext& context) : context_{&context}, since_{context.now} {}

  [[nodiscard]] double least() const { return least_ + hours_at(std::min(speed_, next_speed_)); }
  [[nodiscard]] double most() const { return most_ + hours_at(std::max(speed_, next_speed_)); }

  void asked(const Command& command) {
    catch_up();
    if (const auto* skip = std::get_if<SkipTime>(&command)) {
      most_ += skip->game_hours;
    } else if (const auto* set = std::get_if<SetSpeed>(&command)) {
      next_speed_ = set->speed;
    }
  }

  void answered(const Command& command) {
    catch_up();
    if (const auto* skip = std::get_if<SkipTime>(&command)) {
      least_ += skip->game_hours;
    } else if (std::holds_alternative<SetSpeed>(command)) {
      speed_ = next_speed_;
    }
  }

 private:
  [[nodiscard]] double hours_at(double speed) const {
    return to_seconds(context_->now - since_) * speed * 24 / ClockOptions{}.day_seconds;
  }

  void catch_up() {
    least_ = least();
    most_ = most();
    since_ = context_->now;
  }

  const FaultContext* context_;
  Time since_;
  double least_ = 0;
  double most_ = 0;
  double speed_ = 0;
  double next_speed_ = 0;
};

/// For the rounding of sums of hours.
inline constexpr double clock_slack = 1e-3;

inline std::int64_t day_at(double hours) { return 1 + static_cast<std::int64_t>(hours / 24); }

}  // namespace populace::test
