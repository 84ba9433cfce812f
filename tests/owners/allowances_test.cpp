#include "src/rules/bookkeeping/allowances.hpp"

#include <gtest/gtest.h>

namespace populace::test {
namespace {

TEST(AZonesAllowances, FitUnderBothTheCapAndTheBudget) {
  const LifeId life{1};
  const Duration tick{50};
  Allowances allowances{2, tick};
  allowances.assign("wild", 3, {.life = life});
  const auto share_after = [&](Demand demand, std::int64_t allowed, int ticks) {
    allowances.note_capped_input(life);
    allowances.note_step(life, true, demand, allowed);
    return allowances.share_out(Time{} + ticks * tick);
  };
  EXPECT_EQ(share_after({.wanted = 9}, 0, 0), (Allowances::Shares{{life, 2}}));
  EXPECT_EQ(share_after({.occupied = 2, .wanted = 7}, 2, 1), (Allowances::Shares{{life, 1}}));
  EXPECT_EQ(share_after({.occupied = 3, .wanted = 6}, 1, 2), Allowances::Shares{});
  EXPECT_EQ(allowances.next_share(), std::nullopt);
}

TEST(AZonesAllowances, StillUseTheRoomThatALoweredCapLeaves) {
  const LifeId life{1};
  const Duration tick{50};
  Allowances allowances{2, tick};
  allowances.assign("wild", 5, {.life = life, .unanswered_inputs = 1});
  allowances.note_step(life, true, {.wanted = 9}, 0);
  EXPECT_EQ(allowances.share_out(Time{}), (Allowances::Shares{{life, 2}}));
  allowances.note_capped_input(life);
  allowances.note_step(life, true, {.occupied = 2, .wanted = 7}, 2);
  allowances.set_max("wild", 3);
  EXPECT_EQ(allowances.share_out(Time{} + tick), Allowances::Shares{});
  EXPECT_EQ(allowances.share_out(allowances.next_share().value()), (Allowances::Shares{{life, 1}}));
}

}  // namespace
}  // namespace populace::test
