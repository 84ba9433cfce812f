#include "src/rules/owners/player_coverage.hpp"

#include <gtest/gtest.h>

namespace populace::test {
namespace {

TEST(CoverageByPlayers, FindsTheEligiblePlayerWithTheFewestSlots) {
  PlayerCoverage coverage{10, 2};
  coverage.put_player("far", Vec2{.x = 900}, false);
  coverage.put_player("bob", Vec2{.x = 100}, true);
  coverage.put_player("ann", Vec2{}, true);
  EXPECT_EQ(coverage.shortest().value().place, Vec2{});
  coverage.put_slot(SlotIndex{0}, Vec2{.x = 10});
  EXPECT_EQ(coverage.shortest().value().place, Vec2{.x = 100});
  coverage.put_player("bob", Vec2{.x = 20}, true);
  coverage.put_slot(SlotIndex{1}, Vec2{.x = 10});
  EXPECT_EQ(coverage.short_players(), 0);
}

TEST(CoverageByPlayers, ReportsASlotOnceWhenItsLastPlayerIsGone) {
  PlayerCoverage coverage{10, 2};
  coverage.put_player("ann", Vec2{}, true);
  coverage.put_player("bob", Vec2{}, false);
  coverage.put_slot(SlotIndex{4}, Vec2{});
  coverage.put_player("ann", std::nullopt, false);
  EXPECT_TRUE(coverage.take_uncovered().empty());
  coverage.put_player("bob", Vec2{.x = 10.1}, false);
  EXPECT_EQ(coverage.take_uncovered(), std::vector{SlotIndex{4}});
  EXPECT_TRUE(coverage.take_uncovered().empty());
}

}  // namespace
}  // namespace populace::test
