#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using NoKindLeft = RuleTest;

TEST_F(NoKindLeft, LeavesASlotEmptyUntilAKindIsBelowItsMax) {
  start({.count = 2, .kinds = {{.kind = "a", .max = 1}}});
  EXPECT_TRUE(explains("1 slot is empty because every kind is at its max."));
  EXPECT_EQ(spawner->next_wake(), std::nullopt);
  run_until(5);
  remove();
  EXPECT_EQ(spawn_times, (Times{0, 5}));
}

TEST_F(NoKindLeft, NamesAKindThatIsOnlyTakenUpToItsMin) {
  start({.count = 2, .kinds = {{.kind = "a", .weight = 0, .min = 1}}});
  EXPECT_TRUE(explains("at its min with no weight"));
}

TEST_F(NoKindLeft, HoldsNothingBackWhereEveryPointHasKindsOfItsOwn) {
  start({.count = 2,
         .points = {{.kinds = {{.kind = "guard"}}}},
         .kinds = {{.kind = "chief", .weight = 0, .min = 1}}});
  EXPECT_EQ(living_kinds(), (Words{"chief", "guard"}));
}

TEST_F(NoKindLeft, WaitsForTheFirstCooldownToEnd) {
  start({.count = 2,
         .kinds = {{.kind = "a", .max = 1, .cooldown_seconds = 90},
                   {.kind = "b", .max = 1, .cooldown_seconds = 60}}});
  remove();
  remove();
  run_until(30);
  EXPECT_EQ(explain().next_spawn_seconds, 30);
  run_until(100);
  EXPECT_EQ(spawn_times, (Times{0, 0, 60, 90}));
}

}  // namespace
}  // namespace populace::test
