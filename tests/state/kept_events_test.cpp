#include "src/state/kept_events.hpp"

#include <gtest/gtest.h>

namespace populace::test {
namespace {

/// One event for each letter, from `first` on: "r" is a refusal.
std::vector<Event> events_like(std::string_view letters, std::uint64_t first = 1) {
  std::vector<Event> events;
  for (const char letter : letters) {
    if (letter != '-') {
      events.push_back(letter == 'r' ? Event{PlacementRefused{}} : Event{DayStarted{}});
      std::visit([&](EventHeader& header) { header.seq = first; }, events.back());
    }
    ++first;
  }
  return events;
}

std::string replay_of(const KeptEvents& kept, std::uint64_t after) {
  const auto [next, events] = kept.since(after);
  auto words = "from " + std::to_string(next) + ":";
  for (const auto& event : events) {
    words += " " + std::to_string(seq_of(event));
  }
  return words;
}

TEST(TheKeptEvents, AreTheNewestWithoutAGap) {
  KeptEvents kept{3, {}, 0};
  EXPECT_EQ(replay_of(kept, 0), "from 1:");
  kept.add(events_like("ddddd"));
  EXPECT_EQ(replay_of(kept, 0), "from 3: 3 4 5");
  EXPECT_EQ(replay_of(kept, 3), "from 4: 4 5");
  EXPECT_EQ(replay_of(kept, 99), "from 6:");
  kept.add(events_like("d", 50));
  EXPECT_EQ(replay_of(kept, 3), "from 50: 50");
}

TEST(TheKeptEvents, AreNotPushedOutByRefusals) {
  KeptEvents kept{2, {}, 0};
  kept.add(events_like("rdrrrdrrr"));
  EXPECT_EQ(replay_of(kept, 0), "from 1: 2 6 8 9");
  kept.add(events_like("dd", 10));
  EXPECT_EQ(replay_of(kept, 0), "from 7: 8 9 10 11");
}

TEST(TheKeptEvents, GoOnFromTheStoredOnesUnlessTheNumbersHaveJumped) {
  EXPECT_EQ(replay_of({9, events_like("r-rd--dr"), 8}, 0), "from 3: 3 4 7 8");
  EXPECT_EQ(replay_of({9, events_like("--rr"), 4}, 0), "from 3: 3 4");
  EXPECT_EQ(replay_of({1, events_like("ddd"), 3}, 0), "from 3: 3");
  EXPECT_EQ(replay_of({9, events_like("ddd"), 1000}, 1), "from 1001:");
}

TEST(TheKeptEvents, AreFewerIfTheyHaveLargeAudiences) {
  KeptEvents kept{10, {}, 0};
  AudienceChanged changed;
  changed.audience.resize(400);
  for (changed.seq = 1; changed.seq <= 10; ++changed.seq) {
    kept.add({changed});
  }
  EXPECT_EQ(replay_of(kept, 0), "from 9: 9 10");
}

}  // namespace
}  // namespace populace::test
