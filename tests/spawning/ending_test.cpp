#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

/// An owner that ends, and gives its entities away, while a despawn is on its way to the world.
/// Sets do that, but only a spawner has the rules that could go wrong.
using EndingDuringADespawn = RuleTest;

TEST_F(EndingDuringADespawn, RemembersNoUnloadedEntity) {
  start({.proximity = PlayerWithin{.load = 5}});
  move_player("ann", Pose{});
  step([&] {
    spawner->observe(PlayerMoved{.player = "ann"});
    spawner->act();
    spawner->end({});
  });
  EXPECT_EQ(despawns, Words{"unloaded at 0"});
  EXPECT_TRUE(spawner->finished());
}

TEST_F(EndingDuringADespawn, AnnouncesAKillThatBeatsItAndSetsNoFlag) {
  start({.down_flag = "down", .lifetime_seconds = 20});
  now = at(20);
  step([&] {
    spawner->act();
    spawner->end({});
    spawner->hear(RemoveEntity{.defeated = true, .ticket = living.at(0).ticket});
  });
  EXPECT_TRUE(std::holds_alternative<Removed>(events.back()));
  EXPECT_EQ(flag_writes, Words{});
}

}  // namespace
}  // namespace populace::test
