#include "src/rules/bookkeeping/zone_flags.hpp"

#include <gtest/gtest.h>

namespace populace::test {
namespace {

FlagSnapshot world_flags(FlagSet flags) {
  return std::make_shared<const FlagSet>(std::move(flags));
}

std::set<LifeId> concerned(ZoneFlags& flags) { return flags.take_effects().concerned; }

TEST(AZonesFlags, SeeTheWorldsFlagsAndTheirOwn) {
  ZoneFlags flags{world_flags({"war", "rain"}), false};
  flags.set_own("door", true);
  EXPECT_EQ(flags.watched_by({.flags = {"war", "door", "key"}}), (WatchedFlags{{"door", "war"}}));
}

TEST(AZonesFlags, NameThoseThatAChangeConcernsUntilTheyUnsubscribe) {
  const Subscription both{.flags = {"war", "war"}};
  const Subscription war{.flags = {"war"}};
  const Subscription key{.flags = {"key"}};
  ZoneFlags flags{no_flags(), false};
  flags.subscribe(LifeId{1}, both);
  flags.subscribe(LifeId{2}, war);
  flags.subscribe(LifeId{3}, key);
  flags.set_own("war", true);
  EXPECT_EQ(concerned(flags), (std::set{LifeId{1}, LifeId{2}}));
  flags.unsubscribe(LifeId{1}, both);
  flags.set_own("war", false);
  EXPECT_EQ(concerned(flags), std::set{LifeId{2}});
}

TEST(AZonesFlags, DoNotChangeWhileTheFlagIsStillSetInTheOtherScope) {
  const Subscription war{.flags = {"war"}};
  ZoneFlags flags{no_flags(), false};
  flags.restore("war", std::nullopt);
  flags.subscribe(LifeId{1}, war);
  flags.set_world(world_flags({"war"}), "war");
  flags.set_own("war", false);
  EXPECT_TRUE(concerned(flags).empty());
  flags.set_world(no_flags(), "war");
  EXPECT_EQ(concerned(flags), std::set{LifeId{1}});
}

TEST(AZonesFlags, ClearThemselvesUnlessTheyAreSetAgain) {
  const Time soon{Duration{10}};
  ZoneFlags flags{no_flags(), false};
  flags.set_own("door", true, soon);
  flags.set_own("gate", true, soon);
  flags.set_own("gate", true);
  EXPECT_FALSE(flags.take_effects().own.at(2).changed);
  EXPECT_EQ(flags.next_expiry(), soon);
  flags.expire(soon - Duration{1});
  EXPECT_FALSE(flags.has_effects());
  flags.expire(soon);
  EXPECT_EQ(flags.own(), FlagSet{"gate"});
}

/// One spawner is reset on "weekly", and its `cleared_flag` is "won".
class CountedFlags : public testing::Test {
 protected:
  ZoneFlags start(FlagSet world, bool is_instance) {
    ZoneFlags flags{world_flags(std::move(world)), is_instance};
    flags.subscribe(LifeId{1}, boss);
    flags.note_world_rise("weekly", 5);
    return flags;
  }

  const Subscription boss{.flags = {"weekly", "won"},
                          .counted_flags = {"weekly"},
                          .reset = FlagReset{.flag = "weekly", .cleared = {"won"}}};
};

TEST_F(CountedFlags, RiseOnceForEachHigherNumberOfTheWorlds) {
  auto flags = start({}, true);
  EXPECT_EQ(flags.watched_by(boss).rises.at("weekly"), 0U);
  flags.note_world_rise("weekly", 9);
  flags.note_world_rise("weekly", 9);
  EXPECT_EQ(flags.watched_by(boss), (WatchedFlags{.rises = {{"weekly", 1}}}));
}

TEST_F(CountedFlags, DoNotRiseWhileTheyAreSetInTheOtherScope) {
  auto flags = start({}, true);
  flags.set_own("weekly", true);
  flags.set_world(world_flags({"weekly"}), "weekly");
  flags.note_world_rise("weekly", 6);
  flags.set_own("weekly", false);
  flags.set_own("weekly", true);
  EXPECT_EQ(flags.watched_by(boss).rises.at("weekly"), 1U);
}

TEST_F(CountedFlags, ClearAnInstancesOwnFlagsAsTheyRise) {
  auto flags = start({}, true);
  flags.set_own("won", true);
  flags.note_world_rise("weekly", 6);
  EXPECT_TRUE(flags.own().empty());
}

TEST_F(CountedFlags, HideAWorldFlagUntilTheHomePartitionHasActed) {
  auto flags = start({"won"}, false);
  flags.note_world_rise("weekly", 6);
  EXPECT_EQ(flags.take_effects().world_clears, std::set<std::string>{"won"});
  flags.hide("won", 2);
  flags.reveal_up_to(1);
  EXPECT_FALSE(flags.watched_by(boss).set.contains("won"));
  flags.reveal_up_to(2);  // and somebody has set it again
  EXPECT_TRUE(flags.watched_by(boss).set.contains("won"));
}

TEST_F(CountedFlags, KeepTheirCountThroughAnUpdateAndLoseItWithTheLastSpawner) {
  auto flags = start({}, true);
  flags.unsubscribe(LifeId{1}, boss);
  flags.subscribe(LifeId{1}, boss);
  EXPECT_TRUE(flags.take_effects().rises.at("weekly"));
  flags.unsubscribe(LifeId{1}, boss);
  EXPECT_FALSE(flags.take_effects().rises.at("weekly"));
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
