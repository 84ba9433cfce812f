#include "actors/router/order_window.hpp"

#include <algorithm>
#include <deque>
#include <gtest/gtest.h>
#include <iterator>
#include <set>
#include <string>

#include "src/placement/random.hpp"

namespace populace::test {
namespace {

class AnOrderWindow : public testing::Test {
 protected:
  static constexpr Duration resend = std::chrono::seconds{4};

  /// Tickets 0 to 99 are of one partition, 100 to 199 of the next, and so on.
  static Ticket ticket(std::uint64_t id) {
    return {.partition = PartitionId{id / 100}, .generation = Generation{id}};
  }
  static Order spawn(std::uint64_t id) { return SpawnOrder{.ticket = ticket(id)}; }
  static Order recall(std::uint64_t id) { return RecallOrder{.ticket = ticket(id)}; }

  /// As in "1 2 -3 ack end", where -3 is a recall.
  static std::string words(const std::vector<Order>& orders) {
    std::string text;
    for (const auto& order : orders) {
      text += text.empty() ? "" : " ";
      if (const auto* spawned = std::get_if<SpawnOrder>(&order)) {
        text += std::to_string(number(spawned->ticket.generation));
      } else if (const auto* recalled = std::get_if<RecallOrder>(&order)) {
        text += "-" + std::to_string(number(recalled->ticket.generation));
      } else {
        text += std::holds_alternative<OwnerEnded>(order) ? "end" : "ack";
      }
    }
    return text;
  }

  std::string admit(std::vector<Order> orders) {
    window.admit(orders, time);
    return words(orders);
  }
  std::string answer(const Notice& notice) {
    window.note(std::vector{notice}, time);
    return words(window.release(time));
  }
  std::string confirm(std::uint64_t id) { return answer(SpawnConfirmed{.ticket = ticket(id)}); }
  std::string wait(Duration duration) { return words(window.release(time += duration)); }

  Time time{};
  OrderWindow window{2, resend};
};

TEST_F(AnOrderWindow, DropsOnlyTheWaitingSpawnOrdersOfOnePartition) {
  EXPECT_EQ(admit({spawn(1), spawn(2), spawn(3), recall(4), spawn(101), spawn(201)}), "1 2");
  window.drop_waiting_spawns(PartitionId{0});
  window.drop_waiting_spawns(PartitionId{2});
  EXPECT_FALSE(window.has_waiting(PartitionId{2}));
  EXPECT_EQ(confirm(1), "101");
  EXPECT_EQ(confirm(2), "-4");
  EXPECT_EQ(confirm(101), "");
  EXPECT_EQ(admit({spawn(3)}), "3");
}

TEST_F(AnOrderWindow, SendsOneMoreOrderForEachKindOfAnswer) {
  EXPECT_EQ(admit({spawn(1), recall(2), spawn(3), spawn(4), spawn(5), spawn(6)}), "1 -2");
  EXPECT_EQ(answer(UpdateEntity{.ticket = ticket(1)}), "");
  EXPECT_EQ(confirm(2), "");  // a late copy, which does not answer the recall
  EXPECT_EQ(confirm(1), "3");
  EXPECT_EQ(confirm(1), "");
  EXPECT_EQ(answer(RecallDone{.ticket = ticket(2)}), "4");
  EXPECT_EQ(answer(SpawnDeclined{.ticket = ticket(3)}), "5");
  EXPECT_TRUE(window.has_waiting(PartitionId{0}));
  EXPECT_EQ(answer(RemoveEntity{.ticket = ticket(4)}), "6");
  EXPECT_FALSE(window.has_waiting(PartitionId{0}));
  EXPECT_EQ(window.next_release(), std::nullopt);
}

TEST_F(AnOrderWindow, LetsPartitionsTakeTurns) {
  admit({spawn(1), spawn(2), spawn(3), spawn(4), spawn(5), spawn(101)});
  window.note({SpawnConfirmed{.ticket = ticket(1)}}, time);
  EXPECT_EQ(confirm(2), "101 3");
}

TEST_F(AnOrderWindow, KeepsOnlyTheNewestWaitingOrderOfATicketUntilThatIsAnswered) {
  admit({spawn(1), spawn(2), spawn(3), spawn(4), spawn(5)});
  EXPECT_EQ(admit({spawn(4), recall(3), spawn(5)}), "");
  EXPECT_EQ(confirm(4), "");
  EXPECT_EQ(confirm(1), "-3");
  EXPECT_EQ(confirm(2), "5");
  EXPECT_EQ(confirm(5), "");
}

TEST_F(AnOrderWindow, DropsARepeatOnlyWhileTheWorldIsWorkingItsWayToIt) {
  window = {9, resend};
  EXPECT_EQ(admit({spawn(1), spawn(2), spawn(3), spawn(3)}), "1 2 3");
  time += resend;
  confirm(2);
  EXPECT_EQ(admit({spawn(1), spawn(3)}), "1");
  EXPECT_EQ(admit({recall(3)}), "-3");
  time += resend / 2;
  EXPECT_EQ(admit({spawn(1), recall(3)}), "1 -3");
}

TEST_F(AnOrderWindow, RepeatsAllThatASilentWorldHadThoughItAnswersTheFirstRepeat) {
  admit({spawn(1), spawn(2)});
  time += resend;
  EXPECT_EQ(admit({spawn(1)}), "1");
  confirm(1);
  EXPECT_EQ(admit({spawn(2)}), "2");
}

TEST_F(AnOrderWindow, HoldsNoAcknowledgementButEndsAnOwnerOnlyAfterItsOrders) {
  EXPECT_EQ(admit({spawn(1), spawn(2), spawn(3), RemovalAcknowledged{}, OwnerEnded{},
                   OwnerEnded{.partition = PartitionId{1}}}),
            "1 2 ack end");
  window.note({SpawnConfirmed{.ticket = ticket(1)}}, time);
  EXPECT_EQ(confirm(2), "3 end");
}

TEST_F(AnOrderWindow, GivesTheRoomOfIgnoredOrdersToOthers) {
  admit({spawn(1), spawn(2), spawn(3), spawn(4), spawn(5)});
  EXPECT_EQ(wait(resend / 2), "");
  EXPECT_EQ(window.next_release(), Time{resend});
  EXPECT_EQ(wait(resend / 2), "3 4");
}

TEST_F(AnOrderWindow, WaitsForASlowWorldThatKeepsAnswering) {
  admit({spawn(1), spawn(2), spawn(3), spawn(4)});
  time += 3 * resend;
  EXPECT_EQ(confirm(1), "3");
}

TEST_F(AnOrderWindow, CanBeCleared) {
  admit({spawn(101), spawn(102), spawn(104)});
  window.clear();
  EXPECT_EQ(wait({}), "");
  EXPECT_EQ(admit({spawn(102), spawn(104)}), "102 104");
}

TEST_F(AnOrderWindow, IsNoneWithoutACapacity) {
  window = {0, resend};
  EXPECT_EQ(admit({spawn(1), spawn(1), spawn(2)}), "1 1 2");
}

/// The owners repeat all that is unanswered every `resend`, and the world takes 5 orders a step.
TEST_F(AnOrderWindow, GetsEveryOrderToASlowWorldAndRepeatsOnlyWhatWasLost) {
  constexpr std::uint64_t total = 600;
  constexpr std::size_t capacity = 40;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Random random{Seed{seed}};
    const auto loss = static_cast<double>(seed % 4) * 0.15;
    window = {capacity, resend};
    std::set<std::uint64_t> unanswered;
    for (std::uint64_t id = 0; id < total; ++id) {
      unanswered.insert(id);
    }
    std::deque<Order> at_world;
    std::uint64_t taken = 0;
    std::uint64_t lost = 0;
    for (int step = 0; !unanswered.empty(); ++step, time += resend / 10) {
      ASSERT_LT(step, 1000) << seed;
      auto orders = window.release(time);
      at_world.insert(at_world.end(), orders.begin(), orders.end());
      if (step % 10 == 0) {
        orders.clear();
        std::ranges::transform(unanswered, std::back_inserter(orders), spawn);
        window.admit(orders, time);
        at_world.insert(at_world.end(), orders.begin(), orders.end());
      }
      ASSERT_LE(at_world.size(), loss == 0 ? capacity : 3 * capacity) << seed;
      for (int turn = 0; turn < 5 && !at_world.empty(); ++turn, ++taken, at_world.pop_front()) {
        if (const auto asked = std::get<SpawnOrder>(at_world.front()).ticket;
            random.uniform() < loss) {
          ++lost;
        } else {
          unanswered.erase(number(asked.generation));
          window.note({SpawnConfirmed{.ticket = asked}}, time);
        }
      }
    }
    EXPECT_LE(taken, total + 2 * lost) << seed;
  }
}

}  // namespace
}  // namespace populace::test
