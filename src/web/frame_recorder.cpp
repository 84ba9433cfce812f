#include "src/web/frame_recorder.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace populace {
namespace {

Duration round_step(Duration length) {
  constexpr std::array seconds{0.1,  0.5,  1.0,   2.0,   5.0,   10.0,  15.0,
                               30.0, 60.0, 120.0, 300.0, 600.0, 900.0, 1800.0};
  for (const double step : seconds) {
    if (to_delay(step) * FrameRecorder::most_steps >= length) {
      return to_delay(step);
    }
  }
  return std::chrono::ceil<std::chrono::hours>(length / FrameRecorder::most_steps + Duration{1});
}

/// A step of whole game days, at any stride, would show one time of day for ever.
Duration step_off_the_day(Duration step, const ClockOptions& clock) {
  constexpr double widest_stride = 256;
  const double days = to_seconds(step) * widest_stride * clock.speed / clock.day_seconds;
  return days >= 1 && days == std::round(days) ? step * 7 / 6 : step;
}

}  // namespace

FrameRecorder::FrameRecorder(Time end, const ClockOptions& clock, std::size_t budget_bytes)
    : end_{end},
      budget_bytes_{budget_bytes},
      step_{step_off_the_day(round_step(end.time_since_epoch()), clock)},
      last_{(end.time_since_epoch() + step_ - Duration{1}) / step_} {}

std::optional<Time> FrameRecorder::next_moment() const {
  return extra_moment_ ? extra_moment_ : next_even_moment();
}

void FrameRecorder::ask_for_extra(Time now) {
  const auto bytes = frames_.empty() ? 0 : frames_.back().bytes.size();
  if (next_even_moment() && (extra_frames_ + 1) * bytes <= budget_bytes_ / 3) {
    extra_moment_ = now;
  }
}

std::optional<Time> FrameRecorder::next_even_moment() const {
  return next_ <= last_ ? std::optional{std::min(end_, Time{step_ * next_})} : std::nullopt;
}

void FrameRecorder::advance(std::optional<std::string> frame) {
  const auto now = *next_moment();
  const bool is_extra = std::exchange(extra_moment_, std::nullopt).has_value();
  if (frame) {
    frames_.push_back(
        {.moment = next_, .t = now, .bytes = *std::move(frame), .is_extra = is_extra});
    extra_frames_ += is_extra ? 1 : 0;
    while (stride_ < last_ && expected_bytes() > budget_bytes_) {
      stride_ *= 2;
      std::erase_if(frames_,
                    [this](const Frame& kept) { return !kept.is_extra && !is_kept(kept.moment); });
    }
  }
  next_ += now == next_even_moment() ? 1 : 0;
}

/// Assumes that later frames are about as large as those so far.
std::size_t FrameRecorder::expected_bytes() const {
  std::size_t bytes = 0;
  for (const auto& frame : frames_) {
    bytes += frame.bytes.size();
  }
  const auto all_frames = static_cast<std::size_t>((last_ + stride_ - 1) / stride_ + 1);
  return bytes * (all_frames + extra_frames_) / frames_.size();
}

}  // namespace populace
