#include <algorithm>
#include <array>
#include <gtest/gtest.h>
#include <malloc.h>

#include "src/simulate/simulation.hpp"

namespace populace {
namespace {

TEST(ALongerRun, TakesNoMoreMemoryForItsTableHuntersAndRepeats) {
  using namespace std::chrono_literals;
  const auto heap_bytes = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
  if (heap_bytes() == 0) {
    GTEST_SKIP() << "a sanitizer has replaced the allocator";
  }
  std::array<std::size_t, 2> peak_of_half{};
  const auto summary =
      simulate({.world = {.populations = {{.name = "s",
                                           .count = 9,
                                           .radius = 5,
                                           .respawn_seconds = 1,
                                           .tags = {"a", "b"}}}},
                .scenario = {{.command = Hunt{.name = "h", .players = 9, .kill_seconds = 0}},
                             {.command = Expect{.with_tag = "a", .alive = AliveRange{.min = 0}},
                              .every = 1s}},
                .length = 15min,
                .on_progress =
                    [&](Duration done, Duration length) {
                      auto& peak = peak_of_half.at(done < length / 2 ? 0 : 1);
                      peak = std::max(peak, heap_bytes());
                    },
                .by = GroupBy::tag});
  ASSERT_GT(summary->removed, 4000);
  EXPECT_LT(peak_of_half[1], peak_of_half[0] + 8000);  // which is 4 bytes for each defeat
}

}  // namespace
}  // namespace populace
