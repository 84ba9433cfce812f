#include "src/rules/bookkeeping/zone_players.hpp"

#include <gtest/gtest.h>

#include "tests/owners/blueprints.hpp"

namespace populace::test {
namespace {

class PlayersInAZone : public testing::Test {
 protected:
  using Seen = std::vector<std::pair<LifeId, PlayerChange::Seen>>;

  Seen news(Time now = {}) {
    Seen seen;
    for (const auto& [life, changes] : players.take_news(now)) {
      for (const auto& change : changes) {
        seen.emplace_back(life, change.seen);
      }
    }
    return seen;
  }

  Seen put(const std::string& player, double x, const FlagSet& flags = {}) {
    players.put(player, PlayerState{.place = {.x = x}, .flags = flags});
    return news();
  }

  Seen leave(const std::string& player) {
    players.put(player, std::nullopt);
    return news();
  }

  Presence subscribe(LifeId life, std::vector<std::string> needs) {
    return players.subscribe(
        life, *blueprint({.when = {.player_flags = std::move(needs)}})->subscription);
  }

  static Box around(double x) { return Box::at({.x = x}).grown(10); }

  const LifeId first{1};
  const LifeId second{2};
  const FlagSet hero{"quest", "sword"};
  ZonePlayers players{std::chrono::seconds{1}};
};

TEST_F(PlayersInAZone, AreReportedToThoseWhoseReachTheyEnterOrLeave) {
  players.watch(first, around(0));
  players.watch(second, around(100));
  EXPECT_EQ(put("ann", 50), Seen{});
  EXPECT_EQ(put("ann", 10), (Seen{{first, PlayerMoved{"ann", Pose{.x = 10}}}}));
  EXPECT_EQ(put("ann", 10), Seen{});
  players.move("ann", {.x = 100});
  EXPECT_EQ(news(),
            (Seen{{second, PlayerMoved{"ann", Pose{.x = 100}}}, {first, PlayerMoved{"ann"}}}));
  EXPECT_EQ(leave("ann"), (Seen{{second, PlayerMoved{"ann"}}}));
  players.move("ann", {});
  EXPECT_EQ(news(), Seen{});
}

TEST_F(PlayersInAZone, AreOneListOfChangesForEachSpawnerWithTheHeadcountAtEach) {
  players.watch(first, around(0));
  players.watch(second, around(100));
  players.put("ann", PlayerState{.place = {.x = 100}});
  players.put("bob", PlayerState{});
  players.move("bob", {.x = 100});
  const Pose far{.x = 100};
  EXPECT_EQ(
      players.take_news({}),
      (ZonePlayers::News{{second, {{PlayerMoved{"ann", far}, 1}, {PlayerMoved{"bob", far}, 2}}},
                         {first, {{PlayerMoved{"bob", Pose{}}, 2}, {PlayerMoved{"bob"}, 2}}}}));
  EXPECT_FALSE(players.has_news());
}

TEST_F(PlayersInAZone, WithinANewReachAreListedAndTheOldOneIsDropped) {
  put("ann", 0);
  put("bob", 100);
  players.watch(first, around(0));
  EXPECT_EQ(players.watch(first, around(100)),
            (Neighbourhood{.reach = around(100), .players = {{"bob", {.x = 100}}}}));
  EXPECT_EQ(put("ann", 1), Seen{});
}

TEST_F(PlayersInAZone, ChangePresenceOnlyAsTheFirstInAndTheLastOut) {
  players.subscribe(first, *blueprint({.proximity = PlayerIn::zone})->subscription);
  players.subscribe(second, *blueprint({})->subscription);
  EXPECT_EQ(put("ann", 0), (Seen{{first, Presence{.occupied = true}}}));
  EXPECT_EQ(put("bob", 0), Seen{});
  EXPECT_EQ(leave("ann"), Seen{});
  EXPECT_EQ(leave("bob"), (Seen{{first, Presence{}}}));
  EXPECT_EQ(leave("bob"), Seen{});
}

TEST_F(PlayersInAZone, WhoHoldAllTheFlagsMakeAnAudience) {
  put("zoe", 0, hero);
  put("bob", 0, {"quest"});
  EXPECT_EQ(subscribe(first, {"quest", "sword"}), (Presence{true, {"zoe"}}));
  EXPECT_EQ(put("ann", 0, hero), (Seen{{first, Presence{true, {"ann", "zoe"}}}}));
  EXPECT_EQ(put("zoe", 0), (Seen{{first, Presence{true, {"ann"}}}}));
  players.set_flag("bob", "sword", true);
  EXPECT_EQ(news(), (Seen{{first, Presence{true, {"ann", "bob"}}}}));
}

TEST_F(PlayersInAZone, OfALargeAudienceAreNewsOnceInAnIntervalUntilItIsSmallAgain) {
  subscribe(first, {"quest"});
  subscribe(second, {"quest"});
  for (int player = 0; player < 500; ++player) {
    players.put(std::to_string(player), PlayerState{.flags = hero});
  }
  auto seen = news();
  EXPECT_EQ(seen.size(), 2 * (ZonePlayers::small_audience + 1));
  EXPECT_EQ(std::get<Presence>(seen.back().second).audience.size(), 500U);

  EXPECT_EQ(leave("499"), Seen{});
  const Time later{std::chrono::seconds{1}};
  EXPECT_EQ(players.next_news(), later);
  seen = news(later);
  ASSERT_EQ(seen.size(), 2U);
  EXPECT_EQ(std::get<Presence>(seen.back().second).audience.size(), 499U);

  for (int player = 498; player > 0; --player) {
    seen = leave(std::to_string(player));
  }
  EXPECT_EQ(seen, (Seen{{first, Presence{true, {"0"}}}, {second, Presence{true, {"0"}}}}));
  EXPECT_EQ(players.next_news(), std::nullopt);
}

TEST_F(PlayersInAZone, AreNoNewsToOneThatHasUnsubscribed) {
  subscribe(first, {"quest"});
  subscribe(second, {"quest"});
  players.watch(first, around(0));
  players.unsubscribe(first);
  EXPECT_EQ(put("ann", 0, hero), (Seen{{second, Presence{true, {"ann"}}}}));
}

}  // namespace
}  // namespace populace::test
