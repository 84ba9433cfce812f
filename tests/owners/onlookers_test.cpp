#include "src/rules/bookkeeping/onlookers.hpp"

#include <gtest/gtest.h>

#include "tests/owners/blueprints.hpp"

namespace populace::test {
namespace {

class ZoneOnlookers : public testing::Test {
 protected:
  using News = Onlookers::News;

  News put(const std::string& player, double x, const FlagSnapshot& flags) {
    return onlookers.put(player, Onlooker{.place = {.x = x}, .flags = flags});
  }

  static Box around(double x) { return Box::at({.x = x}).grown(10); }

  const LifeId first{1};
  const LifeId second{2};
  const FlagSnapshot plain = no_flags();
  const FlagSnapshot hero = std::make_shared<const FlagSet>(FlagSet{"quest", "sword"});
  Onlookers onlookers;
};

TEST_F(ZoneOnlookers, AreSightedByThoseWhoseReachTheyEnterOrLeave) {
  onlookers.watch(first, around(0));
  onlookers.watch(second, around(100));
  EXPECT_EQ(put("ann", 50, plain), News{});
  EXPECT_EQ(put("ann", 10, plain), (News{{first, Sighting{"ann", Vec2{.x = 10}}}}));
  EXPECT_EQ(put("ann", 10, plain), News{});
  EXPECT_EQ(put("ann", 100, plain),
            (News{{second, Sighting{"ann", Vec2{.x = 100}}}, {first, Sighting{"ann"}}}));
  EXPECT_EQ(onlookers.put("ann", std::nullopt), (News{{second, Sighting{"ann"}}}));
}

TEST_F(ZoneOnlookers, WithinANewReachAreListedAndTheOldOneIsDropped) {
  put("ann", 0, plain);
  put("bob", 100, plain);
  onlookers.watch(first, around(0));
  EXPECT_EQ(onlookers.watch(first, around(100)),
            (Neighbourhood{.reach = around(100), .players = {{"bob", {.x = 100}}}}));
  EXPECT_EQ(put("ann", 1, plain), News{});
}

TEST_F(ZoneOnlookers, ChangePresenceOnlyAsTheFirstInAndTheLastOut) {
  onlookers.enrol(first, *blueprint({.proximity = PlayerIn::zone})->subscription);
  onlookers.enrol(second, *blueprint({})->subscription);
  EXPECT_EQ(put("ann", 0, plain), (News{{first, Presence{.occupied = true}}}));
  EXPECT_EQ(put("bob", 0, plain), News{});
  EXPECT_EQ(onlookers.put("ann", std::nullopt), News{});
  EXPECT_EQ(onlookers.put("bob", std::nullopt), (News{{first, Presence{}}}));
  EXPECT_EQ(onlookers.put("bob", std::nullopt), News{});
}

TEST_F(ZoneOnlookers, WhoHoldAllTheFlagsMakeASortedAudience) {
  put("zoe", 0, hero);
  put("bob", 0, std::make_shared<const FlagSet>(FlagSet{"quest"}));
  EXPECT_EQ(onlookers.enrol(
                first, *blueprint({.when = {.player_flags = {"quest", "sword"}}})->subscription),
            (Presence{true, {"zoe"}}));
  EXPECT_EQ(put("ann", 0, hero), (News{{first, Presence{true, {"ann", "zoe"}}}}));
  EXPECT_EQ(put("zoe", 0, plain), (News{{first, Presence{true, {"ann"}}}}));
}

TEST_F(ZoneOnlookers, AreNoNewsToOneThatHasWithdrawn) {
  onlookers.enrol(first, *blueprint({.when = {.player_flags = {"quest"}}})->subscription);
  onlookers.watch(first, around(0));
  onlookers.withdraw(first);
  EXPECT_EQ(put("ann", 0, hero), News{});
}

}  // namespace
}  // namespace populace::test
