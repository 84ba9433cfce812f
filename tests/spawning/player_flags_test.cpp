#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

using PlayerFlags = RuleTest;

TEST_F(PlayerFlags, LoadItForAnAudienceWhoseChangesAreAnnounced) {
  start({.when = {.player_flags = {"quest"}}});
  EXPECT_TRUE(explains(R"(No player in its zone holds "quest".)"));
  step([&] { spawner->observe(Presence{true, {"ann"}}); });
  EXPECT_EQ(living.at(0).audience, Words{"ann"});
  step([&] { spawner->observe(Presence{true, {"bob"}}); });
  EXPECT_EQ(std::get<AudienceChanged>(events.back()).audience, Words{"bob"});
  step([&] { spawner->observe(Presence{.occupied = true}); });
  EXPECT_EQ(despawns, Words{"unloaded at 0"});
}

}  // namespace
}  // namespace populace::test
