#include "src/rules/boss_cycle.hpp"

#include <gtest/gtest.h>

namespace populace {
namespace {

constexpr bool with_anchor = true;
constexpr bool without_anchor = false;

const Lair pile_lair{.name = "pile", .zone = "forest", .anchor = "junk"};
const Lair cave_lair{.name = "cave", .zone = "caves", .x = 7, .z = 8};

BossDefinition walker_in(std::vector<Lair> lairs) {
  return {.name = "walker", .respawn_days = 3, .lairs = std::move(lairs)};
}

BossCycle buried_walker() { return {walker_in({pile_lair, cave_lair}), {BossState::buried, 3}}; }

TEST(BossCycle, SpawnsInTheTurnThatEndsItsCountdown) {
  BossCycle boss{walker_in({cave_lair})};
  EXPECT_EQ(boss.start(without_anchor), BossAction::nothing);
  EXPECT_EQ(boss.turn_days(2, without_anchor), BossAction::nothing);
  EXPECT_EQ(boss.progress(), (BossProgress{BossState::counting, 1}));
  EXPECT_EQ(boss.turn_days(1, without_anchor), BossAction::spawn);
  EXPECT_EQ(boss.progress(), (BossProgress{BossState::active, 3}));
}

TEST(BossCycle, AttemptsAtTheStartIfFirstDaysIsZero) {
  auto definition = walker_in({cave_lair});
  definition.first_days = 0;
  EXPECT_EQ(BossCycle{definition}.start(without_anchor), BossAction::spawn);
  definition.enabled = false;
  EXPECT_EQ(BossCycle{definition}.start(without_anchor), BossAction::nothing);
}

TEST(BossCycle, CountsAJumpLikeItsTurnsOneByOne) {
  for (const auto& lair : {pile_lair, cave_lair}) {
    for (const bool anchor : {with_anchor, without_anchor}) {
      BossCycle walked{walker_in({lair})};
      auto walked_action = BossAction::nothing;
      for (int turns = 1; turns < 9; ++turns) {
        walked_action = std::max(walked_action, walked.turn_days(1, anchor));
        BossCycle jumped{walker_in({lair})};
        EXPECT_EQ(jumped.turn_days(turns, anchor), walked_action);
        EXPECT_EQ(jumped.progress(), walked.progress());
      }
    }
  }
}

TEST(BossCycle, StaysDueUntilItsAnchorIsThere) {
  BossCycle boss{walker_in({pile_lair})};
  EXPECT_EQ(boss.turn_days(5, without_anchor), BossAction::nothing);
  EXPECT_EQ(boss.progress(), (BossProgress{BossState::due, 0}));
  EXPECT_FALSE(boss.status({}, without_anchor).can_release);
  EXPECT_TRUE(boss.status({}, with_anchor).can_release);
  EXPECT_EQ(boss.turn_days(1, with_anchor), BossAction::announce_buried);
  EXPECT_EQ(boss.progress(), (BossProgress{BossState::buried, 3}));
}

TEST(BossCycle, IsReleasedOnceAndOnlyAtItsAnchor) {
  auto boss = buried_walker();
  EXPECT_EQ(boss.release(without_anchor), BossAction::nothing);
  EXPECT_EQ(boss.release(with_anchor), BossAction::spawn);
  EXPECT_EQ(boss.release(with_anchor), BossAction::nothing);
  EXPECT_EQ(boss.status(EntityId{9}, with_anchor),
            (BossStatus{BossState::active, 3, 1, "pile", EntityId{9}, false}));
}

TEST(BossCycle, LosingTheAnchorUnburiesButLeavesAnActiveBossAlone) {
  auto buried = buried_walker();
  buried.lose_anchor();
  EXPECT_EQ(buried.progress(), (BossProgress{BossState::due, 0}));
  ASSERT_EQ(buried.release(with_anchor), BossAction::spawn);
  buried.lose_anchor();
  EXPECT_EQ(buried.progress(), (BossProgress{BossState::active, 3}));
}

TEST(BossCycle, GrowsAndMovesOnOnlyWhenDefeated) {
  const BossCycle active{walker_in({pile_lair, cave_lair}), {BossState::active, 3, 1, 1}};
  auto evaded = active;
  EXPECT_FALSE(evaded.remove_entity(false));
  EXPECT_EQ(evaded.progress(), (BossProgress{BossState::counting, 3, 1, 1}));
  auto defeated = active;
  EXPECT_TRUE(defeated.remove_entity(true));
  EXPECT_FALSE(defeated.remove_entity(true));
  EXPECT_EQ(defeated.progress(), (BossProgress{BossState::counting, 3, 2, 0}));
  EXPECT_EQ(defeated.raise_power(), 2);
}

TEST(BossCycle, CutsStoredProgressToItsDefinition) {
  const BossCycle boss{walker_in({cave_lair}), {BossState::counting, 10, 5}};
  EXPECT_EQ(boss.progress(), (BossProgress{BossState::counting, 3, 2}));
}

TEST(BossCycle, KeepsALongFirstCountdownWhenRedefinedAsItIs) {
  auto definition = walker_in({cave_lair});
  definition.first_days = 30;
  BossCycle boss{definition};
  boss.redefine(definition);
  EXPECT_EQ(boss.progress().days_to_spawn, 30);
}

TEST(BossCycle, FollowsItsLairByNameWhenRedefined) {
  auto boss = buried_walker();
  auto definition = walker_in({cave_lair, pile_lair});
  definition.respawn_days = 7;
  boss.redefine(definition);
  EXPECT_EQ(boss.progress(), (BossProgress{BossState::buried, 7, 1, 1}));
}

TEST(BossCycle, BecomesDueIfItsBurialPlaceLeavesTheDefinition) {
  auto boss = buried_walker();
  boss.redefine(walker_in({cave_lair}));
  EXPECT_EQ(boss.progress(), (BossProgress{BossState::due, 0}));
  EXPECT_EQ(boss.release(with_anchor), BossAction::nothing);
  EXPECT_EQ(boss.turn_days(1, without_anchor), BossAction::spawn);
}

}  // namespace
}  // namespace populace
