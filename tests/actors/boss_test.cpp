#include "actors/boss.hpp"

#include "tests/actors/support/actor_test.hpp"

namespace populace::test {
namespace {

class BossActor : public ActorTest {
 protected:
  void start() {
    boss_ = Child{
        spawn_boss(system(), environment(), {.registry = *registry_, .row = row, .anchors = none})};
  }

  std::string tell(decltype(ToBoss::command) input, Request request = {}) {
    send(registry_, *boss_, ToBoss{.request = std::move(request), .command = std::move(input)});
    step = registry_.take<BossStep>();
    row = step.row;
    return joined({step.spawn_request ? "appear in " + step.spawn_request->zone : "",
                   in_words(step.events), in_words(step.answer)});
  }

  BossStatus status(std::optional<EntityId> entity = {}) {
    tell(BossStatusWanted{.entity = entity}, awaited);
    return std::get<BossStatus>(step.answer.value().outcome);
  }

  /// Starts it where it is the turn of the lair with the anchor, one day before its attempt.
  void start_in_the_forest() {
    row.progress = BossProgress{.days_to_spawn = 1, .lair = 1};
    start();
  }

  const AnchorKey pile{"forest", "pile"};
  const std::shared_ptr<const Anchors> none = std::make_shared<const Anchors>();
  const std::shared_ptr<const Anchors> with_pile =
      std::make_shared<const Anchors>(Anchors{{pile, {.x = 7, .z = 8}}});
  BossRow row{.id = SpawnerId{5},
              .definition = {.name = "walker",
                             .respawn_days = 3,
                             .lairs = {{.name = "den", .zone = "cave", .x = 1, .z = 2},
                                       {.name = "junk", .zone = "forest", .anchor = "pile"}}},
              .day = 1};
  BossStep step;

 private:
  Probe registry_{system()};
  Child boss_;
};

TEST_F(BossActor, CountsEachDayOnceAndAppearsInItsLairAtZero) {
  start();
  EXPECT_EQ(tell(DayReached{3}), "");
  EXPECT_EQ(tell(DayReached{3}), "");
  EXPECT_EQ(status(), (BossStatus{.days_to_spawn = 1, .lair = "den"}));
  EXPECT_EQ(tell(DayReached{4}), "appear in cave");
  EXPECT_EQ(step.spawn_request->place, (Pose{.x = 1, .z = 2}));
  EXPECT_EQ(tell(DayReached{40}), "");
  EXPECT_EQ(
      status(EntityId{9}),
      (BossStatus{
          .state = BossState::active, .days_to_spawn = 3, .lair = "den", .entity = EntityId{9}}));
}

TEST_F(BossActor, WithNoFirstDaysAppearsWithItsFirstStepAndNotAgainAfterARestart) {
  row.definition.first_days = 0;
  start();
  EXPECT_EQ(tell(DayReached{1}), "appear in cave");
  start();
  EXPECT_EQ(tell(DayReached{1}), "");
}

TEST_F(BossActor, WhenDefeatedGrowsStrongerAndPassesTheTurnOnce) {
  start();
  tell(DayReached{4});
  EXPECT_EQ(tell(BossFell{.day = 4}), "boss_defeated 2 junk");
  const BossDefeated expected{{{.t = at(0)}, SpawnerId{5}, "walker", "forest"}, 2, "junk"};
  EXPECT_EQ(std::get<BossDefeated>(step.events.at(0)), expected);
  EXPECT_EQ(tell(BossFell{.day = 4}), "");
}

TEST_F(BossActor, WhenRemovedUndefeatedKeepsItsPowerAndLair) {
  start();
  tell(DayReached{4});
  EXPECT_EQ(tell(BossFell{.defeated = false, .day = 4}), "");
  EXPECT_EQ(status(), (BossStatus{.days_to_spawn = 3, .lair = "den"}));
}

TEST_F(BossActor, IsBuriedUnderItsAnchorUntilItIsReleasedThere) {
  start_in_the_forest();
  tell(AnchorsChanged{.anchors = with_pile});
  EXPECT_EQ(tell(ReleaseBoss{}, awaited), "answer false");
  EXPECT_EQ(tell(DayReached{2}), "boss_buried junk");
  EXPECT_EQ(tell(ReleaseBoss{}, awaited), "appear in forest, answer true");
  EXPECT_EQ(step.spawn_request->place, (Pose{.x = 7, .z = 8}));
}

TEST_F(BossActor, IsDueWhileItsAnchorIsMissingAndTriesAgainEachDay) {
  start_in_the_forest();
  EXPECT_EQ(tell(DayReached{2}), "");
  EXPECT_EQ(status(), (BossStatus{.state = BossState::due, .lair = "junk"}));
  EXPECT_EQ(tell(AnchorsChanged{.anchors = with_pile}), "");
  EXPECT_TRUE(status().can_release);
  EXPECT_EQ(tell(AdvanceBoss{}, awaited), "boss_buried junk, answer null");
}

TEST_F(BossActor, StaysBuriedThroughARestartOfTheGameButNotTheRemovalOfItsAnchor) {
  start_in_the_forest();
  tell(AnchorsChanged{.anchors = with_pile});
  tell(DayReached{2});
  tell(AnchorsChanged{.anchors = none});
  EXPECT_EQ(status(), (BossStatus{.state = BossState::buried, .days_to_spawn = 3, .lair = "junk"}));
  tell(AnchorsChanged{.anchors = none, .removed = pile});
  EXPECT_EQ(status(), (BossStatus{.state = BossState::due, .lair = "junk"}));
}

TEST_F(BossActor, RaisesItsPowerUpToItsMax) {
  start();
  EXPECT_EQ(tell(RaiseBossPower{}, awaited), "answer 2");
  EXPECT_EQ(tell(RaiseBossPower{}, awaited), "answer 2");
}

TEST_F(BossActor, TakesANewDefinitionAndDoesNotMakeUpForDaysOnWhichItWasDisabled) {
  start();
  auto disabled = row.definition;
  disabled.enabled = false;
  const auto enabled = row.definition;
  EXPECT_EQ(tell(AddBoss{disabled}, awaited), "answer 5");
  EXPECT_EQ(tell(DayReached{20}), "");
  tell(AddBoss{enabled});
  EXPECT_EQ(tell(DayReached{21}), "");
  EXPECT_EQ(status().days_to_spawn, 2);
}

}  // namespace
}  // namespace populace::test
