#include "src/service/ticket_ledger.hpp"

#include <gtest/gtest.h>
#include <vector>

namespace populace {
namespace {

TEST(ATicketLedger, FindsTheTicketsOfManyOwnersAndOfTheHighestSlot) {
  TicketLedger ledger;
  std::vector<SpawnConfirmed> held;
  for (std::uint32_t life = 1; life <= 5000; ++life) {
    const Ticket ticket{.life = LifeId{life},
                        .slot = SlotIndex{life == 4321 ? 999'999 : life % 7},
                        .generation = Generation{life}};
    ASSERT_TRUE(ledger.admit(ticket));
    ledger.hold(ticket, {.entity = EntityId{life}});
    held.push_back({.ticket = ticket, .entity = EntityId{life}});
  }
  EXPECT_EQ(ledger.live(), held);
}

}  // namespace
}  // namespace populace
