#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using ZeroCount = RuleTest;

TEST_F(ZeroCount, IsGivenAsTheReason) {
  start({.count = 0});
  EXPECT_EQ(explain().reasons, Words{"Its count is 0."});
}

}  // namespace
}  // namespace populace::test
