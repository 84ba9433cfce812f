#include "src/rules/bookkeeping/gates.hpp"

#include <gtest/gtest.h>

namespace populace::test {
namespace {

FlagSnapshot world_flags(FlagSet flags) {
  return std::make_shared<const FlagSet>(std::move(flags));
}

TEST(ZoneGates, SeeTheWorldsFlagsAndTheirOwn) {
  const Gates gates{world_flags({"war"}), {"door"}};
  EXPECT_TRUE(gates.gate_of({.flags = {"war", "door"}, .unless = {"peace"}}).open());
  EXPECT_EQ(gates.gate_of({.flags = {"war", "key"}, .unless = {"door", "peace"}}),
            (Gate{.missing = {"key"}, .blocking = {"door"}}));
}

TEST(ZoneGates, NameThoseThatAChangeConcernsUntilTheyWithdraw) {
  const When both{.flags = {"war"}, .unless = {"war"}};
  Gates gates{no_flags(), {}};
  gates.enrol(LifeId{1}, both);
  gates.enrol(LifeId{2}, {.unless = {"war"}});
  gates.enrol(LifeId{3}, {.flags = {"key"}});
  EXPECT_EQ(gates.set_own("war", true), (std::vector{LifeId{1}, LifeId{2}}));
  gates.withdraw(LifeId{1}, both);
  EXPECT_EQ(gates.set_own("war", false), std::vector{LifeId{2}});
}

TEST(ZoneGates, DoNotChangeWhileTheFlagIsStillSetInTheOtherScope) {
  Gates gates{no_flags(), {"war"}};
  gates.enrol(LifeId{1}, {.flags = {"war"}});
  EXPECT_TRUE(gates.set_world(world_flags({"war"}), "war").empty());
  EXPECT_TRUE(gates.set_own("war", false).empty());
  EXPECT_EQ(gates.set_world(no_flags(), "war"), std::vector{LifeId{1}});
}

TEST(FlagSnapshots, NeverChangeUnderThoseWhoHoldThem) {
  auto flags = no_flags();
  const auto held = flags;
  EXPECT_TRUE(put_flag(flags, "war", true));
  EXPECT_FALSE(put_flag(flags, "war", true));
  EXPECT_TRUE(held->empty());
}

}  // namespace
}  // namespace populace::test
