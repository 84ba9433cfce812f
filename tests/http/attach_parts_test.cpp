#include "src/http/attach_parts.hpp"

#include <gtest/gtest.h>
#include <limits>

#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

AttachParts::Clock::time_point at_second(int second) {
  return AttachParts::Clock::time_point{std::chrono::seconds{second}};
}

/// Its entities are numbered from `first`.
AttachPart part_of(std::int64_t part, std::int64_t parts, std::uint64_t first = 1,
                   std::uint64_t entities = 1) {
  AttachPart made{.attach = {.request = {.run = RunId{4}, .epoch = Epoch{2}},
                             .incarnation = Incarnation{7},
                             .epoch = Epoch{3}},
                  .part = part,
                  .parts = parts};
  for (auto entity = first; entity < first + entities; ++entity) {
    made.attach.live.push_back({.entity = EntityId{entity}});
  }
  return made;
}

TEST(AttachParts, PassAWholeAttachOnAsItIsAndNeedNoBudgetForIt) {
  ByteBudget budget{0};
  EXPECT_EQ(AttachParts{budget}.add(part_of(1, 1), {}).value(), part_of(1, 1).attach);
}

TEST(AttachParts, JoinEveryListAndAgeTheRemovalsThatWaited) {
  ByteBudget budget{attach_budget_bytes(0)};
  AttachParts parts{budget};
  auto first = part_of(1, 3, 1, 2);
  first.attach.removals = {{.entity = EntityId{8}, .seconds_ago = 1}};
  first.attach.players = {{.player = "ann"}};
  auto second = part_of(2, 3, 3, 0);
  second.attach.instances = {{.zone = "crypt", .instance = InstanceId{5}}};
  auto third = part_of(3, 3, 3, 1);
  third.attach.removals = {{.entity = EntityId{9}, .seconds_ago = 2}};
  third.attach.players = {{.player = "bo"}};

  auto whole = part_of(1, 1, 1, 3).attach;
  whole.removals = {{.entity = EntityId{8}, .seconds_ago = 11},
                    {.entity = EntityId{9}, .seconds_ago = 2}};
  whole.players = {{.player = "ann"}, {.player = "bo"}};
  whole.instances = second.attach.instances;
  EXPECT_FALSE(parts.add(first, at_second(0)).value());
  EXPECT_FALSE(parts.add(second, at_second(4)).value());
  EXPECT_EQ(parts.add(third, at_second(10)).value(), whole);
}

TEST(AttachParts, StartAnewAtAFirstPart) {
  ByteBudget budget{attach_budget_bytes(0)};
  AttachParts parts{budget};
  ASSERT_TRUE(parts.add(part_of(1, 3, 50), {}));
  ASSERT_TRUE(parts.add(part_of(1, 2, 1), {}));
  EXPECT_EQ(parts.add(part_of(2, 2, 2), {}).value(), part_of(1, 1, 1, 2).attach);
}

TEST(AttachParts, NeverJoinAcrossAGapOrWithAnotherAttach) {
  std::vector wrong(7, part_of(3, 4));
  wrong[0].part = 2;
  wrong[1].part = 4;
  wrong[2].parts = 3;
  wrong[3].attach.epoch = Epoch{9};
  wrong[4].attach.incarnation = Incarnation{9};
  wrong[5].attach.request.epoch = Epoch{9};
  wrong[6].attach.request.run = RunId{9};
  ByteBudget budget{attach_budget_bytes(0)};
  for (const auto& part : wrong) {
    AttachParts parts{budget};
    ASSERT_TRUE(parts.add(part_of(1, 4), {}) && parts.add(part_of(2, 4), {}));
    EXPECT_EQ(parts.add(part, {}).error().code, ErrorCode::not_found);
    EXPECT_FALSE(parts.add(part_of(3, 4), {}));
  }
}

TEST(AttachParts, ExpireByTheirLatestPartAndGiveTheirMemoryBack) {
  ByteBudget budget{1000};
  AttachParts parts{budget};
  ASSERT_TRUE(parts.add(part_of(1, 3), at_second(0)));
  ASSERT_TRUE(parts.add(part_of(2, 3, 2, 100), at_second(20)));
  parts.expire(at_second(20));
  EXPECT_FALSE(ByteBudget::Share{budget}.add(1));
  parts.expire(at_second(21));
  EXPECT_TRUE(ByteBudget::Share{budget}.add(1));
  EXPECT_EQ(parts.add(part_of(3, 3), at_second(21)).error().code, ErrorCode::not_found);
}

TEST(AttachParts, OfAllWorldsShareOneBudgetInWhichTextsAndEmptyPartsCount) {
  auto wordy = part_of(1, 100, 1, 0);
  wordy.attach.players = {{.player = std::string(2000, 'x')}};
  ByteBudget budget{2000};
  AttachParts one{budget};
  AttachParts other{budget};
  ASSERT_TRUE(one.add(wordy, {}));
  const auto refusal = other.add(part_of(1, 100), {}).error();
  EXPECT_EQ(refusal.code, ErrorCode::limit_exceeded);
  EXPECT_TRUE(contains(refusal.message, "max_entities"));
  one.clear();
  std::int64_t taken = 0;
  while (other.add(part_of(taken + 1, 100, 1, 0), {})) {
    ++taken;
  }
  EXPECT_GT(taken, 0);
  EXPECT_LT(taken, 20);
}

TEST(AttachParts, HaveABudgetThatGrowsWithMaxEntitiesAndCannotOverflow) {
  EXPECT_GE(attach_budget_bytes(1000) - attach_budget_bytes(0), 1000 * sizeof(SpawnConfirmed));
  EXPECT_GT(attach_budget_bytes(std::numeric_limits<std::int64_t>::max()),
            attach_budget_bytes(1'000'000'000'000));
}

}  // namespace
}  // namespace populace::test
