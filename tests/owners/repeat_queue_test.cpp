#include "src/rules/bookkeeping/repeat_queue.hpp"

#include <algorithm>
#include <gtest/gtest.h>
#include <map>

#include "src/placement/random.hpp"

namespace populace::test {
namespace {

TEST(ARepeatQueue, GivesTheLongestWaitingUnderAnyChanges) {
  Random random{Seed{1}};
  RepeatQueue repeats;
  std::map<Time, LifeId> waiting;
  for (int round = 0; round < 5000; ++round) {
    const LifeId life{random.below(round % 500 < 250 ? 3 : 30)};
    const Time now{Duration{round}};
    std::erase_if(waiting, [&](const auto& entry) { return entry.second == life; });
    if (random.below(3) == 0) {
      repeats.set(life, std::nullopt);
    } else {
      repeats.set(life, now + Duration{20});
      waiting.emplace(now + Duration{20}, life);
    }
    ASSERT_EQ(repeats.next(),
              waiting.empty() ? std::nullopt : std::optional{waiting.begin()->first});
    if (round % 40 == 0) {
      const bool due = !waiting.empty() && waiting.begin()->first <= now;
      ASSERT_EQ(repeats.take_due(now),
                due ? std::optional{waiting.extract(waiting.begin()).mapped()} : std::nullopt);
    }
  }
}

}  // namespace
}  // namespace populace::test
