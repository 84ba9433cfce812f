#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using ClearedFlag = RuleTest;

TEST_F(ClearedFlag, IsClearedOnlyByAResetThatAsksForIt) {
  start({.cleared_flag = "won"});
  remove();
  run_until(100);
  reset();
  EXPECT_EQ(flag_writes, Words{"+won"});
  reset(true);
  EXPECT_EQ(flag_writes, (Words{"+won", "-won"}));
}

}  // namespace
}  // namespace populace::test
