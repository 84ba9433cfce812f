#include "src/rules/owners/slots.hpp"

#include <algorithm>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/owners/blueprints.hpp"

namespace populace::test {
namespace {

Slots slots_in_service(int count) {
  Slots slots{blueprint({}), {}};
  for (int added = 0; added < count; ++added) {
    slots.add();
  }
  return slots;
}

Slot random_slot(Random& random) {
  const auto sometimes = [&] { return random.below(3) == 0; };
  Slot slot{.stage = sometimes() ? static_cast<Stage>(random.below(4)) : Stage::vacant,
            .hold = sometimes() ? static_cast<Hold>(random.below(3)) : Hold::none};
  if (slot.stage != Stage::vacant || sometimes()) {
    slot.body = Body{};
  }
  if (sometimes()) {
    slot.due = Time{Duration{random.below(20)}};
  }
  return slot;
}

TEST(OwnersSlots, ThatAreNewAreReadyAndHaveNoRow) {
  auto slots = slots_in_service(2);
  EXPECT_EQ(slots.first_ready(), SlotIndex{0});
  EXPECT_EQ(slots.counts().in_service, 2);
  EXPECT_TRUE(slots.take_changes().empty());
}

TEST(OwnersSlots, ReportEachChangedOneOnceAsItIsNow) {
  auto slots = slots_in_service(3);
  slots.change(SlotIndex{2}, [](Slot& slot) { slot.won_roll = true; });
  slots.change(SlotIndex{2}, [](Slot& slot) { slot.hold = Hold::spent; });
  const NumberedSlot expected{SlotIndex{2}, {.hold = Hold::spent, .won_roll = true}};
  EXPECT_EQ(slots.take_changes(), std::vector{expected});
  EXPECT_TRUE(slots.take_changes().empty());
}

TEST(OwnersSlots, KeepAnEntityAndADueTimeAloneOrTogether) {
  auto slots = slots_in_service(1);
  for (const auto entity : {EntityId{}, EntityId{~0ULL}}) {
    for (const auto due : {std::optional<Time>{}, {Time{}}, {Time{Duration{-5}}}}) {
      const Slot expected{.entity = entity, .due = due};
      slots.change({}, [&](Slot& slot) { slot = expected; });
      EXPECT_EQ(slots[SlotIndex{}], expected);
    }
  }
}

TEST(OwnersSlots, AreReadyOnlyOnceBothOfTheirTimersHaveExpired) {
  const Time due{Duration{10}};
  const GameTime game_due{GameDuration{20}};
  auto slots = slots_in_service(1);
  slots.change({}, [&](Slot& slot) { slot = {.due = due, .game_due = game_due}; });
  EXPECT_EQ(slots.expire_one(due, game_due - GameDuration{1}), SlotIndex{0});
  EXPECT_EQ(slots.expire_one(due, game_due - GameDuration{1}), std::nullopt);
  EXPECT_EQ(slots.first_ready(), std::nullopt);
  EXPECT_EQ(slots.next_due(), std::nullopt);
  EXPECT_EQ(slots.next_game_due(), game_due);
  EXPECT_EQ(slots.expire_one(due, game_due), SlotIndex{0});
  EXPECT_EQ(slots.first_ready(), SlotIndex{0});
}

TEST(OwnersSlots, FillTheGapsBetweenStoredOnesFromTheFront) {
  Slots slots{blueprint({}), {{SlotIndex{2}, {.hold = Hold::spent}}}};
  EXPECT_EQ(slots.counts().in_service, 1);
  EXPECT_EQ(slots.counts().spent, 1);
  EXPECT_TRUE(slots.take_changes().empty());
  EXPECT_EQ(slots.add(), SlotIndex{0});
  EXPECT_EQ(slots.add(), SlotIndex{1});
  EXPECT_EQ(slots.add(), SlotIndex{3});
}

TEST(OwnersSlots, GiveBackAllThatTheyWereGivenUnderAnyDefinition) {
  const auto definition = [](std::string kind, std::string listed, std::string at_point) {
    return blueprint({.points = {{}, {.kind = std::move(at_point)}},
                      .kind = std::move(kind),
                      .kinds = {{.kind = "other"}, {.kind = std::move(listed)}}});
  };
  for (const auto* kind : {"a", "b", "c", "gone from the definition"}) {
    const Slot full{.stage = Stage::recalled,
                    .hold = Hold::spent,
                    .retired = true,
                    .won_roll = true,
                    .announced = true,
                    .dismissal = Dismissal{.despawn = DespawnReason::closed, .remember = true},
                    .run = RunId{1},
                    .generation = Generation{2},
                    .entity = EntityId{3},
                    .due = Time{},
                    .game_due = GameTime{},
                    .body = Body{kind, {4, 5, 6, 7}, nlohmann::json{{"hp", 8}}, 1, true}};
    Slots slots{definition("a", "b", "c"), {{SlotIndex{0}, full}}};
    EXPECT_EQ(slots[{}], full) << kind;
    slots.redefine(definition("b", "c", "a"));
    EXPECT_EQ(slots[{}], full) << kind;
  }
}

TEST(OwnersSlots, KeepTheirCountsAndQueuesRightUnderAnyChanges) {
  Random random{Seed{1}};
  auto slots = slots_in_service(130);
  for (const auto index : slots.indices()) {
    slots.change(index, [](Slot& slot) { slot.hold = Hold::spent; });
  }
  for (int round = 0; round < 2000; ++round) {
    slots.change(static_cast<SlotIndex>(random.below(3) * 63 + random.below(3)),
                 [&](Slot& slot) { slot = random_slot(random); });
    SlotCounts counts;
    std::optional<SlotIndex> ready;
    std::optional<SlotIndex> remembering;
    std::optional<Time> due;
    for (const auto index : slots.indices() | std::views::reverse) {
      const auto& slot = slots[index];
      counts.alive += slot.stage == Stage::alive ? 1 : 0;
      counts.populated += slot.body ? 1 : 0;
      ready = slot.ready() ? index : ready;
      remembering = slot.remembers() ? index : remembering;
      due = slot.due ? std::min(*slot.due, due.value_or(Time::max())) : due;
    }
    ASSERT_EQ(slots.counts().alive, counts.alive);
    ASSERT_EQ(slots.counts().populated, counts.populated);
    ASSERT_EQ(slots.first_ready(), ready);
    ASSERT_EQ(slots.first_remembering(), remembering);
    ASSERT_EQ(slots.next_due(), due);
  }
}

}  // namespace
}  // namespace populace::test
