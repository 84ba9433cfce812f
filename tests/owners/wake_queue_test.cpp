#include "src/rules/bookkeeping/wake_queue.hpp"

#include <gtest/gtest.h>
#include <set>

#include "src/placement/random.hpp"

namespace populace::test {
namespace {

TEST(AWakeQueue, WakesAsASortedListWouldUnderAnyChanges) {
  Random random{Seed{1}};
  WakeQueue<std::uint64_t> wakes;
  std::set<std::pair<Time, std::uint64_t>> sorted;
  for (int round = 0; round < 5000; ++round) {
    const auto sleeper = random.below(10);
    const Time time{Duration{random.below(50)}};
    std::erase_if(sorted, [&](const auto& entry) { return entry.second == sleeper; });
    if (random.below(5) == 0) {
      wakes.set(sleeper, std::nullopt);
    } else {
      wakes.set(sleeper, time);
      sorted.emplace(time, sleeper);
    }
    ASSERT_EQ(wakes.next(), sorted.empty() ? std::nullopt : std::optional{sorted.begin()->first});
    if (round % 40 == 0) {
      const bool due = !sorted.empty() && sorted.begin()->first <= time;
      ASSERT_EQ(wakes.take_due(time),
                due ? std::optional{sorted.extract(sorted.begin()).value().second} : std::nullopt);
    }
  }
}

}  // namespace
}  // namespace populace::test
