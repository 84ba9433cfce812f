#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using PlayerInZone = RuleTest;

TEST_F(PlayerInZone, LoadsItAndBringsItsEntitiesBack) {
  start({.proximity = PlayerIn::zone});
  EXPECT_TRUE(explains("No player is in its zone."));
  for (const bool occupied : {true, false, true}) {
    step([&] { spawner->observe(Presence{.occupied = occupied}); });
  }
  EXPECT_EQ(despawns, Words{"unloaded at 0"});
  EXPECT_TRUE(living.at(0).restored);
}

}  // namespace
}  // namespace populace::test
