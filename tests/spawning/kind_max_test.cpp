#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using KindMax = RuleTest;

TEST_F(KindMax, LimitsAKindUntilOneOfItIsGone) {
  start({.count = 3, .kinds = {{.kind = "a", .weight = 1e6, .max = 1}, {.kind = "b"}}});
  EXPECT_EQ(living_kinds(), (Words{"a", "b", "b"}));
  remove();
  run_until(30);
  EXPECT_EQ(living_kinds(), (Words{"b", "b", "a"}));
}

}  // namespace
}  // namespace populace::test
