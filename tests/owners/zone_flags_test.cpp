#include "src/rules/bookkeeping/zone_flags.hpp"

#include <gtest/gtest.h>

namespace populace::test {
namespace {

FlagSnapshot world_flags(FlagSet flags) {
  return std::make_shared<const FlagSet>(std::move(flags));
}

TEST(AZonesFlags, SeeTheWorldsFlagsAndTheirOwn) {
  const ZoneFlags flags{world_flags({"war", "rain"}), {"door"}};
  EXPECT_EQ(flags.watched_by({.flags = {"war", "door", "key"}}), (WatchedFlags{{"door", "war"}}));
}

TEST(AZonesFlags, NameThoseThatAChangeConcernsUntilTheyUnsubscribe) {
  const Subscription both{.flags = {"war", "war"}};
  ZoneFlags flags{no_flags(), {}};
  flags.subscribe(LifeId{1}, both);
  flags.subscribe(LifeId{2}, {.flags = {"war"}});
  flags.subscribe(LifeId{3}, {.flags = {"key"}});
  EXPECT_EQ(flags.set_own("war", true), (std::vector{LifeId{1}, LifeId{2}}));
  flags.unsubscribe(LifeId{1}, both);
  EXPECT_EQ(flags.set_own("war", false), std::vector{LifeId{2}});
}

TEST(AZonesFlags, DoNotChangeWhileTheFlagIsStillSetInTheOtherScope) {
  ZoneFlags flags{no_flags(), {"war"}};
  flags.subscribe(LifeId{1}, {.flags = {"war"}});
  EXPECT_TRUE(flags.set_world(world_flags({"war"}), "war").empty());
  EXPECT_TRUE(flags.set_own("war", false).empty());
  EXPECT_EQ(flags.set_world(no_flags(), "war"), std::vector{LifeId{1}});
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
