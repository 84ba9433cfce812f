#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using Clearing = RuleTest;

TEST_F(Clearing, NeedsADefeatOfTheLastEntity) {
  start({.count = 2, .cleared_flag = "won"});
  remove();
  remove(false);
  EXPECT_EQ(flag_writes, Words{});
  run_until(30);
  remove(false);
  remove();
  EXPECT_EQ(flag_writes, Words{"+won"});
}

TEST_F(Clearing, WaitsForTheRestOfAWaveThatSpawnsInTurns) {
  start({.count = 2,
         .kinds = {{.kind = "rat", .max = 1}},
         .respawn = RespawnAt::never,
         .cleared_flag = "won"});
  remove();
  EXPECT_EQ(flag_writes, Words{});
  remove();
  EXPECT_EQ(flag_writes, Words{"+won"});
}

}  // namespace
}  // namespace populace::test
