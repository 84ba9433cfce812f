#pragma once

#include <atomic>
#include <optional>
#include <populace/time.hpp>

namespace populace {

/// The one clock that all actors read. Any thread may use it.
class Timekeeper {
 public:
  struct Real {
    Duration offset{};  ///< added to `populace::now()`
  };
  struct Virtual {
    Time start{};
  };

  explicit Timekeeper(Real real) : virtual_{false}, time_{Time{real.offset}} {}
  explicit Timekeeper(Virtual time) : virtual_{true}, time_{time.start} {}

  [[nodiscard]] bool is_virtual() const { return virtual_; }
  [[nodiscard]] Time now() const {
    return virtual_ ? time_.load() : populace::now() + time_.load().time_since_epoch();
  }

  // Virtual time has a driver, which moves it and then sends the ticker a `Tick`. The ticker stores
  // its next deadline here for the driver.

  void advance_to(Time time) { time_ = std::max(time_.load(), time); }

  void post(std::optional<Time> deadline, bool background_work) {
    deadline_ = deadline.value_or(Time::max());
    background_work_ = background_work;
  }
  [[nodiscard]] std::optional<Time> next_deadline() const {
    const auto deadline = deadline_.load();
    return deadline == Time::max() ? std::nullopt : std::optional{deadline};
  }
  [[nodiscard]] bool has_background_work() const { return background_work_; }

  /// Whether the ticker is to be sent `Settled` once nothing else is left to do at this instant.
  void expect_settled() { expects_settled_ = true; }
  bool take_expectation() { return expects_settled_ && expects_settled_.exchange(false); }

 private:
  bool virtual_;
  std::atomic<Time> time_;
  std::atomic<Time> deadline_{Time::max()};
  std::atomic<bool> background_work_{false};
  std::atomic<bool> expects_settled_{false};
};

}  // namespace populace
