#include "src/rules/bookkeeping/zone_players.hpp"

#include <gtest/gtest.h>

#include "tests/owners/blueprints.hpp"

namespace populace::test {
namespace {

class PlayersInAZone : public testing::Test {
 protected:
  using News = ZonePlayers::News;

  News put(const std::string& player, double x, const FlagSnapshot& flags) {
    return players.put(player, PlayerState{.place = {.x = x}, .flags = flags});
  }

  static Box around(double x) { return Box::at({.x = x}).grown(10); }

  const LifeId first{1};
  const LifeId second{2};
  const FlagSnapshot plain = no_flags();
  const FlagSnapshot hero = std::make_shared<const FlagSet>(FlagSet{"quest", "sword"});
  ZonePlayers players;
};

TEST_F(PlayersInAZone, AreReportedToThoseWhoseReachTheyEnterOrLeave) {
  players.watch(first, around(0));
  players.watch(second, around(100));
  EXPECT_EQ(put("ann", 50, plain), News{});
  EXPECT_EQ(put("ann", 10, plain), (News{{first, PlayerMoved{"ann", Pose{.x = 10}}}}));
  EXPECT_EQ(put("ann", 10, plain), News{});
  EXPECT_EQ(put("ann", 100, plain),
            (News{{second, PlayerMoved{"ann", Pose{.x = 100}}}, {first, PlayerMoved{"ann"}}}));
  EXPECT_EQ(players.put("ann", std::nullopt), (News{{second, PlayerMoved{"ann"}}}));
}

TEST_F(PlayersInAZone, WithinANewReachAreListedAndTheOldOneIsDropped) {
  put("ann", 0, plain);
  put("bob", 100, plain);
  players.watch(first, around(0));
  EXPECT_EQ(players.watch(first, around(100)),
            (Neighbourhood{.reach = around(100), .players = {{"bob", {.x = 100}}}}));
  EXPECT_EQ(put("ann", 1, plain), News{});
}

TEST_F(PlayersInAZone, ChangePresenceOnlyAsTheFirstInAndTheLastOut) {
  players.subscribe(first, *blueprint({.proximity = PlayerIn::zone})->subscription);
  players.subscribe(second, *blueprint({})->subscription);
  EXPECT_EQ(put("ann", 0, plain), (News{{first, Presence{.occupied = true}}}));
  EXPECT_EQ(put("bob", 0, plain), News{});
  EXPECT_EQ(players.put("ann", std::nullopt), News{});
  EXPECT_EQ(players.put("bob", std::nullopt), (News{{first, Presence{}}}));
  EXPECT_EQ(players.put("bob", std::nullopt), News{});
}

TEST_F(PlayersInAZone, WhoHoldAllTheFlagsMakeASortedAudience) {
  put("zoe", 0, hero);
  put("bob", 0, std::make_shared<const FlagSet>(FlagSet{"quest"}));
  EXPECT_EQ(players.subscribe(
                first, *blueprint({.when = {.player_flags = {"quest", "sword"}}})->subscription),
            (Presence{true, {"zoe"}}));
  EXPECT_EQ(put("ann", 0, hero), (News{{first, Presence{true, {"ann", "zoe"}}}}));
  EXPECT_EQ(put("zoe", 0, plain), (News{{first, Presence{true, {"ann"}}}}));
}

TEST_F(PlayersInAZone, AreNoNewsToOneThatHasUnsubscribed) {
  players.subscribe(first, *blueprint({.when = {.player_flags = {"quest"}}})->subscription);
  players.watch(first, around(0));
  players.unsubscribe(first);
  EXPECT_EQ(put("ann", 0, hero), News{});
}

}  // namespace
}  // namespace populace::test
