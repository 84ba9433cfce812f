#include "src/rules/bookkeeping/entity_index.hpp"

#include <gtest/gtest.h>

namespace populace::test {
namespace {

class AnEntityIndex : public testing::Test {
 protected:
  void update_index(const Ticket& ticket, Ownership ownership = Ownership::owned) {
    index.note({.ticket = ticket, .entity = entity, .owner = SpawnerId{7}, .ownership = ownership});
  }

  [[nodiscard]] std::vector<Ticket> tickets() const {
    const auto found = index.tickets_of(entity);
    return {found.begin(), found.end()};
  }

  const EntityId entity{101};
  const Ticket older{.partition = PartitionId{3}};
  const Ticket newer{.partition = PartitionId{4}};
  EntityIndex index;
};

TEST_F(AnEntityIndex, RoutesFromTheConfirmationOnButNamesAnOwnerOnlyOnItsWord) {
  index.note_confirmation(entity, newer);
  index.note_confirmation(entity, newer);
  EXPECT_EQ(tickets(), std::vector{newer});
  EXPECT_EQ(index.find(entity), std::nullopt);
  update_index(newer);
  EXPECT_EQ(index.find(entity), newer);
  update_index(newer, Ownership::gone);
  EXPECT_TRUE(tickets().empty());
}

TEST_F(AnEntityIndex, IgnoresAnUpdateThatARemovalHasOvertaken) {
  index.note_confirmation(entity, newer);
  index.note_removal(entity, newer);
  update_index(newer);
  EXPECT_EQ(index.find(entity), std::nullopt);
}

TEST_F(AnEntityIndex, KeepsAReusedIdThroughLateNewsOfItsOldTicket) {
  index.note_confirmation(entity, newer);
  update_index(newer);
  index.note_confirmation(entity, older);
  EXPECT_EQ(tickets(), (std::vector{newer, older}));
  update_index(older, Ownership::stray);
  index.note_removal(entity, older);
  EXPECT_EQ(tickets(), std::vector{newer});
}

TEST_F(AnEntityIndex, TellsApartTicketsThatDifferOnlyInTheirHighBits) {
  const Ticket low{.life = LifeId{5}, .slot = SlotIndex{999'999}, .generation = Generation{6}};
  auto high = low;
  high.life = LifeId{0xffff'fffe'0000'0005};
  high.generation = Generation{0x8000'0001'0000'0006};
  index.recount({}, {{.ticket = high, .entity = entity}, {.ticket = low, .entity = EntityId{1}}});
  index.note_removal(entity, low);
  EXPECT_EQ(index.find(entity), high);
  EXPECT_EQ(index.find(EntityId{1}), low);
}

TEST_F(AnEntityIndex, ForgetsTheCandidatesOfOnePartition) {
  index.note_confirmation(entity, older);
  index.note_confirmation(entity, newer);
  index.forget(older.partition);
  EXPECT_EQ(tickets(), std::vector{newer});
}

}  // namespace
}  // namespace populace::test
