#include "src/rules/spawning/rule_list.hpp"

#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

template <class Rule>
concept ReadsTheClock = requires(rule::Context<Rule> spawner) { spawner.clock(); };
template <class Rule>
concept ReadsFlags = requires(rule::Context<Rule> spawner) { spawner.is_set(""); };
template <class Rule>
concept ReadsPresence = requires(rule::Context<Rule> spawner) { spawner.presence(); };
template <class Rule>
concept ReadsPlayers = requires(rule::Context<Rule> spawner) { spawner.players(); };

// A rule can read only what it has the zone keep up to date.
static_assert(ReadsTheClock<rule::BossSpawn> && !ReadsTheClock<rule::Chance>);
static_assert(ReadsFlags<rule::StoryFlags> && !ReadsFlags<rule::Window>);
static_assert(ReadsPresence<rule::PlayerFlags> && !ReadsPresence<rule::AvoidPlayers>);
static_assert(ReadsPlayers<rule::AvoidPlayers> && !ReadsPlayers<rule::PlayerFlags>);

using TheRules = RuleTest;

TEST_F(TheRules, CostAPlainSpawnerNoSubscriptionAndNoState) {
  EXPECT_EQ(blueprint({})->rules.count(), 1U);  // the ordinary timer
  EXPECT_FALSE(blueprint({})->subscription);
  start({});
  remove();
  EXPECT_EQ(progress.rule_states, RuleStates{});
  EXPECT_EQ(rows.at(SlotIndex{0}).rule_states, RuleStates{});
}

TEST_F(TheRules, SubscribeTogetherToAllThatEachWatches) {
  const auto all = blueprint({.when = {.times = {"night"},
                                       .flags = {"war"},
                                       .unless = {"rain"},
                                       .player_flags = {"quest"}},
                              .proximity = PlayerWithin{.load = 10},
                              .avoid_players = 50});
  EXPECT_EQ(*all->subscription,
            (Subscription{.clock = true,
                          .flags = {"war", "rain"},
                          .presence = true,
                          .player_flags = {"quest"},
                          .players = PlayerWatch{.distance = 50, .around_entities = true},
                          .ground = all->area.bounds()}));
  EXPECT_EQ(*blueprint({}, BossRole{})->subscription, Subscription{.clock = true});
}

TEST_F(TheRules, AgreeOnTheWakeUpTheExplanationAndTheSpawn) {
  start({.when = {.times = {"night"}, .flags = {"war"}}});
  EXPECT_EQ(spawner->next_wake(), std::nullopt);
  EXPECT_EQ(spawner->explain().next_spawn_seconds, std::nullopt);
  EXPECT_EQ(spawner->explain().reasons.size(), 2U);

  step([&] { spawner->observe(WatchedFlags{{"war"}}); });
  EXPECT_EQ(spawner->next_wake(), at(960));
  EXPECT_EQ(spawner->explain().next_spawn_seconds, 960);
  EXPECT_EQ(spawner->explain().reasons.size(), 1U);

  run_until(1000);
  EXPECT_EQ(spawn_times, std::vector{960.0});
  EXPECT_TRUE(spawner->explain().reasons.empty());
}

}  // namespace
}  // namespace populace::test
