#include "tests/faults/slot_checker.hpp"

#include <gtest/gtest.h>

#include "tests/faults/fixture.hpp"

namespace populace::test {
namespace {

/// The sheep of slot 2 is overdue. After a restart, that slot may go by an index that is unused.
class OverdueSlot : public testing::Test {
 protected:
  OverdueSlot() {
    const auto sheep = order(2);
    slots.spawned(sheep, EntityId{1});
    slots.killed(EntityId{1}, true);
    slots.sent({.orders = {RemovalAcknowledged{.ticket = sheep.ticket}}});
  }

  SpawnOrder order(std::uint32_t slot, std::optional<Pose> restored = {}) {
    SpawnOrder made{.ticket = {.slot = SlotIndex{slot}, .generation = Generation{++orders}},
                    .spawner = SpawnerId{1},
                    .name = "sheep",
                    .pose = restored.value_or(Pose{}),
                    .restored = restored.has_value()};
    slots.sent({.orders = {made}});
    slots.asked_for(made);
    return made;
  }

  void restart_the_game_much_later() {
    context.now += std::chrono::minutes{1};
    slots.game_restarted();
  }

  FaultContext context{.dice = Dice{1}};
  Findings findings{context};
  Promises promises{fixture::world_file(1), context, findings};
  SlotChecker slots{context, promises, findings};
  std::uint64_t orders = 0;
};

TEST_F(OverdueSlot, IsFilledByAnUnseenSpawnThatIsRestoredWhereAnOrderWasDeclined) {
  order(0);
  restart_the_game_much_later();
  ASSERT_NE(slots.overdue(), nullptr);
  order(0, Pose{});
  EXPECT_EQ(slots.overdue(), nullptr);
}

TEST_F(OverdueSlot, IsNotFilledByTheReturnOfAnotherEntity) {
  const auto pose = slots.spawned(order(0), EntityId{2});
  restart_the_game_much_later();
  order(0, pose);
  EXPECT_NE(slots.overdue(), nullptr);
}

}  // namespace
}  // namespace populace::test
