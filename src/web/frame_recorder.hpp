#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <populace/options.hpp>
#include <populace/time.hpp>
#include <string>
#include <vector>

namespace populace {

/// Chooses the moments at which a run is sampled, and keeps frames of as many as fit a budget.
/// The first and the last are always kept, and the rest are evenly spaced, but for extra frames.
class FrameRecorder {
 public:
  static constexpr std::int64_t most_steps = 360;

  struct Frame {
    std::int64_t moment = 0;
    Time t{};
    std::string bytes{};
    bool is_extra = false;
  };

  /// The run begins at 0.
  FrameRecorder(Time end, const ClockOptions& clock, std::size_t budget_bytes);

  /// Nothing after the last.
  [[nodiscard]] std::optional<Time> next_moment() const;
  [[nodiscard]] bool wants_frame() const { return extra_moment_ || is_kept(next_); }
  /// Makes `now` the next moment, and keeps its frame, while such frames fit a third of the budget.
  void ask_for_extra(Time now);
  /// Goes on to the next moment, with a frame of this one if it was wanted.
  void advance(std::optional<std::string> frame);

  [[nodiscard]] const std::vector<Frame>& frames() const { return frames_; }

 private:
  [[nodiscard]] bool is_kept(std::int64_t moment) const {
    return moment % stride_ == 0 || moment == last_;
  }
  [[nodiscard]] std::optional<Time> next_even_moment() const;
  [[nodiscard]] std::size_t expected_bytes() const;

  Time end_;
  std::size_t budget_bytes_;
  Duration step_;
  std::int64_t last_;
  std::int64_t next_ = 0;
  std::int64_t stride_ = 1;
  std::optional<Time> extra_moment_;
  std::size_t extra_frames_ = 0;
  std::vector<Frame> frames_;
};

}  // namespace populace
