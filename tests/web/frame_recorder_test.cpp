#include "src/web/frame_recorder.hpp"

#include <algorithm>
#include <gtest/gtest.h>
#include <set>

namespace populace {
namespace {

using namespace std::chrono_literals;

/// Each frame has `bytes`, and `growth` more than the one before.
FrameRecorder record_run(Duration length, std::size_t budget, std::size_t bytes,
                         std::size_t growth = 0) {
  FrameRecorder recorder{Time{length}, {}, budget};
  for (; recorder.next_moment(); bytes += growth) {
    recorder.advance(recorder.wants_frame() ? std::optional{std::string(bytes, 'x')}
                                            : std::nullopt);
  }
  return recorder;
}

TEST(FrameRecorder, KeepsBothEndsAndEvenStepsWithinItsBudget) {
  for (const Duration length : {1ms, 999ms, 168 * 60'000ms, 3'600'001ms, 3650 * 86'400'000ms}) {
    for (const std::size_t growth : {0, 10}) {
      const auto frames = record_run(length, 20'000, 100, growth).frames();
      EXPECT_EQ(frames.front().t, Time{});
      EXPECT_EQ(frames.back().t, Time{length});
      std::size_t bytes = frames.back().bytes.size();
      for (std::size_t i = 0; i + 1 < frames.size(); ++i) {
        bytes += frames[i].bytes.size();
        EXPECT_EQ(frames[i].t - Time{}, (frames[1].t - Time{}) * i);
      }
      EXPECT_LE(bytes, 20'000);
    }
  }
}

TEST(FrameRecorder, KeepsExtraFramesInTheirOrderAndWithinItsBudget) {
  FrameRecorder recorder{Time{1h}, {}, 3000};
  for (Time now{}; recorder.next_moment(); now += 1s) {
    if (now.time_since_epoch() % 65s == 0s) {
      recorder.ask_for_extra(now);
    }
    if (recorder.next_moment() == now) {
      recorder.advance(recorder.wants_frame() ? std::optional{std::string(100, 'x')}
                                              : std::nullopt);
    }
  }
  std::vector<Time> times;
  for (const auto& frame : recorder.frames()) {
    times.push_back(frame.t);
  }
  EXPECT_EQ(std::ranges::adjacent_find(times, std::greater_equal{}), times.end());
  EXPECT_EQ(times.back(), Time{1h});
  EXPECT_LE(times.size(), 30);
  for (int extra = 0; extra <= 10; ++extra) {
    EXPECT_EQ(std::ranges::count(times, Time{65s * extra}), extra < 10 ? 1 : 0);
  }
}

TEST(FrameRecorder, OfASmallWorldHasAFrameEveryTenSecondsOfAnHour) {
  EXPECT_EQ(record_run(1h, 1000, 1).frames().size(), 361);
}

TEST(FrameRecorder, OfAnInstantHasOneFrame) {
  EXPECT_EQ(record_run(0s, 1000, 1).frames().size(), 1);
}

TEST(FrameRecorder, KeepsTwoFramesThoughNoneFits) {
  EXPECT_EQ(record_run(1h, 10, 1000).frames().size(), 2);
}

TEST(FrameRecorder, OfALongRunShowsSeveralTimesOfDay) {
  for (const std::size_t budget : {20, 1000}) {
    std::set<Duration> times_of_day;
    const auto recorder = record_run(std::chrono::days{29}, budget, 1);
    for (const auto& frame : recorder.frames()) {
      times_of_day.insert(frame.t.time_since_epoch() % 24min);
    }
    EXPECT_GE(times_of_day.size(), 3);
  }
}

}  // namespace
}  // namespace populace
