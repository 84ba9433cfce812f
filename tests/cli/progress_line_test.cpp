#include "src/cli/progress_line.hpp"

#include <gtest/gtest.h>
#include <sstream>

namespace populace {
namespace {

using namespace std::chrono_literals;

/// What is drawn for one call at each of those wall times, a virtual minute apart.
std::string drawn_at(std::initializer_list<Duration> wall_times) {
  std::ostringstream terminal;
  {
    ProgressLine progress{terminal};
    Duration done{};
    for (const auto wall_time : wall_times) {
      progress.show(done += 1min, 10min, std::chrono::steady_clock::time_point{wall_time});
    }
  }
  return terminal.str();
}

TEST(ProgressLine, StaysAwayFromAShortRun) { EXPECT_EQ(drawn_at({0ms, 100ms}), ""); }

TEST(ProgressLine, IsRedrawnSeldomAndErasedAtTheEnd) {
  EXPECT_EQ(drawn_at({0ms, 300ms, 310ms}), "\r\x1b[KSimulating: 20%, 2m of 10m\r\x1b[K");
}

}  // namespace
}  // namespace populace
