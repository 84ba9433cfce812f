#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using StoryFlags = RuleTest;

TEST_F(StoryFlags, OpenItWhileAllAreSetAndNoneOfUnless) {
  start({.when = {.flags = {"war", "night"}, .unless = {"truce"}}});
  set_flags({"war"});
  EXPECT_TRUE(explains(R"(It needs the flag "night")"));
  set_flags({"war", "night"});
  set_flags({"war", "night", "truce"});
  EXPECT_TRUE(explains(R"(The flag "truce" is set)"));
  EXPECT_EQ(despawns, Words{"closed at 0"});
}

}  // namespace
}  // namespace populace::test
