#include "src/placement/distance.hpp"
#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class PlayerInRange : public RuleTest {
 protected:
  bool loaded_with(Pose player) {
    move_player("ann", player);
    return !living.empty();
  }
};

TEST_F(PlayerInRange, GoesByTheDistanceFromTheArea) {
  start({.radius = 10, .proximity = PlayerWithin{.load = 20, .unload = 30}});
  EXPECT_FALSE(loaded_with({.x = 30.001}));
  EXPECT_TRUE(loaded_with({.x = 30}));
  EXPECT_TRUE(loaded_with({.x = 40}));
  EXPECT_FALSE(loaded_with({.x = 40.001}));
}

TEST_F(PlayerInRange, CountsTheGroundAroundAnEntityButNotThatOnTheWayThere) {
  start({.proximity = PlayerWithin{.load = 20}});
  move_player("ann", Pose{});
  step([&] { spawner->hear(UpdateEntity{.x = 1000, .ticket = living.at(0).ticket}); });
  EXPECT_FALSE(loaded_with({.x = 500}));
  EXPECT_TRUE(loaded_with({.x = 1020}));
}

TEST_F(PlayerInRange, AgreesWithASearchOfAllPlayersWhoeverMoves) {
  start({.proximity = PlayerWithin{.load = 20, .unload = 30}});
  Random random{Seed{1}};
  Vec2 entity;
  for (int round = 0; round < 1000; ++round) {
    const double limit = living.empty() ? 20 : 30;
    const Pose place{.x = random.between(0, 200)};
    if (!living.empty() && random.below(5) == 0) {
      entity = place.ground();
      step([&] { spawner->hear(UpdateEntity{.x = entity.x, .ticket = living.at(0).ticket}); });
    } else {
      move_player(std::to_string(random.below(4)),
                  random.below(5) == 0 ? std::nullopt : std::optional{place});
    }
    const bool anyone =
        std::ranges::any_of(surroundings.neighbourhood.players, [&](const auto& player) {
          return player.second.x <= limit || distance(player.second.ground(), entity) <= limit;
        });
    ASSERT_EQ(!living.empty(), anyone) << round;
  }
}

TEST_F(PlayerInRange, CountsOnlyThoseWithinItsHeight) {
  start({.y = 20, .proximity = PlayerWithin{.load = 40, .height = 5}});
  EXPECT_FALSE(loaded_with({.y = 14.9}));
  EXPECT_TRUE(explains("within 5 of its height"));
  EXPECT_TRUE(loaded_with({.y = 15}));
  EXPECT_FALSE(loaded_with({.y = 25.1}));
}

}  // namespace
}  // namespace populace::test
