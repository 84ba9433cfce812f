#include "tests/actors/support/owner_test.hpp"

namespace populace::test {
namespace {

using SpawnerExplains = OwnerTest;
using Reasons = std::vector<std::string>;

TEST_F(SpawnerExplains, NothingWhenItIsFull) {
  populate({.count = 2});
  EXPECT_EQ(explain(), Explanation{.alive = 2});
}

TEST_F(SpawnerExplains, ItsSlotsAndWhenTheNextOneIsDue) {
  populate({.count = 4, .respawn = RespawnAt::never});
  kill(101);
  kill(102);
  evade(103);
  run_until(10);
  EXPECT_EQ(explain(),
            (Explanation{.alive = 1,
                         .waiting = 1,
                         .spent = 2,
                         .next_spawn_seconds = 20,
                         .reasons = {"1 slot is waiting on a timer; the first ends in 20 s.",
                                     "2 slots are spent, until a reset."}}));
}

TEST_F(SpawnerExplains, ItsWindowAndWhenThatOpens) {
  start({.when = {.times = {"night"}}});
  const auto explanation = explain();
  EXPECT_FALSE(explanation.open);
  EXPECT_EQ(explanation.next_spawn_seconds, 960);
  EXPECT_EQ(
      explanation.reasons,
      Reasons{"It is monday 06:00, outside its window (night), which opens on monday 22:00."});
}

TEST_F(SpawnerExplains, ThatATimerDueOutsideTheWindowSpawnsAtTheOpening) {
  populate({.respawn_seconds = 400, .when = {.times = {"morning"}}});
  kill(101);
  EXPECT_EQ(explain().next_spawn_seconds, 1440);
}

TEST_F(SpawnerExplains, ThatAPausedClockBringsNoSpawn) {
  surroundings.clock.speed = 0;
  start({.when = {.times = {"night"}}});
  EXPECT_EQ(explain().next_spawn_seconds, std::nullopt);
  EXPECT_EQ(explain().reasons.back(), "The game clock is paused.");
}

TEST_F(SpawnerExplains, EachConditionThatHoldsItBack) {
  surroundings.flags.set = {"peace"};
  start({.when = {.flags = {"war"}, .unless = {"peace"}, .player_flags = {"quest"}},
         .proximity = PlayerWithin{.load = 40}});
  EXPECT_EQ(explain(), (Explanation{.open = false,
                                    .loaded = false,
                                    .reasons = {R"(It needs the flag "war", which is not set.)",
                                                R"(The flag "peace" is set, which closes it.)",
                                                "No player is within 40 of it.",
                                                R"(No player in its zone holds "quest".)"}}));
}

TEST_F(SpawnerExplains, WhatItRemembers) {
  surroundings.presence.occupied = true;
  populate({.count = 2, .proximity = PlayerIn::zone});
  tell(Presence{});
  obey();
  EXPECT_EQ(
      explain(),
      (Explanation{.remembered = 2, .loaded = false, .reasons = {"No player is in its zone."}}));
}

TEST_F(SpawnerExplains, HowManyCandidatesWereRefusedAndByWhat) {
  options.placement_attempts = 3;
  start({});
  decline(101);
  place = refuse_all;
  run_until(30);
  EXPECT_EQ(explain().reasons,
            (Reasons{"Since its last spawn, 3 candidates were refused by the game's placement "
                     "policy.",
                     "Since its last spawn, 1 candidate was refused by the world.",
                     "1 slot is waiting on a timer; the first ends in 30 s."}));
}

TEST_F(SpawnerExplains, ARefusalAfterARestartToo) {
  place = refuse_all;
  start({.count = 2});
  restart();
  tell(Inventory{.attachment = same_world});
  EXPECT_EQ(explain().reasons,
            (Reasons{"No place was found for 2 slots.",
                     "2 slots are waiting on a timer; the first ends in 30 s."}));
}

TEST_F(SpawnerExplains, ThatEveryKindIsAtItsMax) {
  populate({.count = 3, .kinds = {{.kind = "alpha", .max = 1}}});
  EXPECT_EQ(explain(),
            (Explanation{.alive = 1,
                         .reasons = {"2 slots are empty because every kind is at its max."}}));
}

TEST_F(SpawnerExplains, ThatNoWorldIsAttached) {
  attachment.reset();
  start({});
  EXPECT_EQ(explain().reasons, Reasons{"No world is attached to its zone."});
}

}  // namespace
}  // namespace populace::test
