#include "tests/spawning/rule_test.hpp"

namespace populace::test {
namespace {

class PackRadius : public RuleTest {
 protected:
  [[nodiscard]] std::int64_t within_5_of(Vec2 centre) const {
    return std::ranges::count_if(
        living, [&](const SpawnOrder& one) { return distance(one.pose.ground(), centre) <= 5; });
  }
};

TEST_F(PackRadius, KeepsToTheCentreUntilThePackIsGone) {
  start({.count = 8, .radius = 1000, .pack_radius = 5});
  const auto centre = living.at(0).pose.ground();
  remove();
  restart_at(30);
  EXPECT_EQ(within_5_of(centre), 8);
  reset();
  EXPECT_EQ(within_5_of(centre), 0);
  EXPECT_EQ(within_5_of(living.at(0).pose.ground()), 8);
}

TEST_F(PackRadius, GathersNewEntitiesAroundOneFromBeforeTheUpdate) {
  start({.radius = 1000});
  redefine({.count = 4, .radius = 1000, .pack_radius = 5});
  EXPECT_EQ(within_5_of(living.at(0).pose.ground()), 4);
}

TEST_F(PackRadius, DoesNotGoWithPoints) {
  EXPECT_EQ(problem_with({.points = row_of_points(1), .pack_radius = 5}),
            "pack_radius cannot be given together with points");
}

}  // namespace
}  // namespace populace::test
