#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

/// A spawner that ends, and gives its entities away, while a despawn is on its way to the world.
class EndingDuringADespawn : public RuleTest {
 protected:
  void end_after(const std::function<void()>& despawn) {
    step([&] {
      despawn();
      spawner->end({});
    });
  }
};

TEST_F(EndingDuringADespawn, StillAnnouncesAnExpiry) {
  start({.lifetime_seconds = 20});
  now = at(20);
  end_after([&] { spawner->act(); });
  EXPECT_EQ(despawns, Words{"expired at 20"});
  EXPECT_TRUE(spawner->finished());
}

TEST_F(EndingDuringADespawn, RemembersNoUnloadedEntity) {
  start({.proximity = PlayerWithin{.load = 5}});
  move_player("ann", Pose{});
  end_after([&] {
    spawner->observe(PlayerMoved{.player = "ann"});
    spawner->act();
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
