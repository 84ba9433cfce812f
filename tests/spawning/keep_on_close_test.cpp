#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class KeepOnClose : public RuleTest {
 protected:
  SpawnerDefinition trash{.count = 2, .when = {.unless = {"down"}}, .on_close = OnClose::keep};
};

TEST_F(KeepOnClose, StopsFreshSpawnsAndLetsWaitsRunOn) {
  start(trash);
  remove();
  set_flags({"down"});
  run_until(50);
  EXPECT_FALSE(explain().open);
  set_flags({});
  EXPECT_EQ(spawn_times, (Times{0, 0, 50}));
  EXPECT_EQ(despawns, Words{});
}

TEST_F(KeepOnClose, BringsRememberedEntitiesBackWhileClosed) {
  start(trash);
  remove();
  set_flags({"down"});
  restart_at(50, WorldAfter::restarts);
  ASSERT_EQ(living.size(), 1U);
  EXPECT_TRUE(living[0].restored);
}

TEST_F(KeepOnClose, IsJudgedAtOnceOnAnUpdate) {
  start(trash);
  set_flags({"down"});
  trash.on_close = OnClose::despawn;
  redefine(trash);
  EXPECT_EQ(despawns, (Words{"closed at 0", "closed at 0"}));
}

}  // namespace
}  // namespace populace::test
