#include "src/rules/owners/picker.hpp"

#include <gtest/gtest.h>
#include <map>
#include <set>

#include "tests/owners/blueprints.hpp"
#include "tests/placement/function_policy.hpp"

namespace populace::test {
namespace {

class APicker : public testing::Test {
 protected:
  void use(SpawnerDefinition definition, Role role = {}) {
    setup_.settings = std::make_shared<const RunSettings>(options, RunId{}, policy, nullptr);
    setup_.blueprint = blueprint(std::move(definition), std::move(role));
    tally.emplace(*setup_.blueprint);
  }

  /// Picks an entity, which then stays.
  std::optional<Body> spawn() {
    auto body = Picker{setup_, *tally, random_, placement}.pick(kinds, refusals);
    if (body) {
      tally->add(*body);
    }
    return body;
  }

  SpawnerOptions options{.seed = 1};
  FunctionPolicy::Function place = [](const PlacementCandidate& one) { return one.pose; };
  std::shared_ptr<FunctionPolicy> policy =
      std::make_shared<FunctionPolicy>([this](const auto& one) { return place(one); });
  PlacementOptions placement;
  KindChoice kinds;
  std::optional<Tally> tally;
  RefusalCounts refusals{};

 private:
  OwnerSetup setup_{.owner = SpawnerId{7}, .instance = InstanceId{3}};
  Random random_{Seed{1}};
};

std::optional<Pose> refuse_the_origin(const PlacementCandidate& one) {
  return one.pose.x == 0 ? std::nullopt : std::optional{one.pose};
}

TEST_F(APicker, SharesNoPointWhileAnotherIsFree) {
  use({.count = 51, .points = row_of_points(50)});
  std::set<double> taken;
  for (int entity = 0; entity < 50; ++entity) {
    EXPECT_TRUE(taken.insert(spawn().value().pose.x).second);
  }
  EXPECT_TRUE(taken.contains(spawn().value().pose.x));
}

TEST_F(APicker, SharesNoExactPointIfEachSlotCanHaveItsOwn) {
  options.placement_attempts = 40;
  place = refuse_the_origin;
  use({.count = 2, .points = row_of_points(2)});
  EXPECT_EQ(spawn().value().point, 1U);
  EXPECT_EQ(spawn(), std::nullopt);
}

TEST_F(APicker, WaitsForAnExactPointWhoseEntityIsStillLeaving) {
  use({.count = 1, .points = row_of_points(1)});
  EXPECT_EQ(spawn().value().point, 0U);
  EXPECT_EQ(spawn(), std::nullopt);
}

TEST_F(APicker, SharesOneOfTooFewPointsOnceTheFreeOnesAreRefused) {
  options.placement_attempts = 40;
  place = refuse_the_origin;
  use({.count = 3, .points = row_of_points(2)});
  EXPECT_EQ(spawn().value().point, 1U);
  EXPECT_EQ(spawn().value().point, 1U);
}

TEST_F(APicker, CanBeKeptToOnePointOnTheGround) {
  options.placement_attempts = 40;
  place = [](const PlacementCandidate& one) {
    return one.pose.x == 0 ? std::nullopt : std::optional{Pose{.x = 9, .y = 5}};
  };
  use({.points = row_of_points(2)});
  placement = {.keeps_ground = true, .point = 1};
  EXPECT_EQ(spawn().value().pose, (Pose{.x = 1, .y = 5}));
  placement.point = 0;
  EXPECT_EQ(spawn(), std::nullopt);
}

TEST_F(APicker, LetsAPointOverrideTheDefinition) {
  use({.points = {{.x = 1, .z = 2, .facing = 90, .kind = "chief"}}, .y = 3, .kind = "guard"});
  EXPECT_EQ(spawn(),
            (Body{.kind = "chief", .pose = {.x = 1, .z = 2, .y = 3, .facing = 90}, .point = 0}));
}

TEST_F(APicker, DrawsKindsByWeight) {
  use({.kinds = {{.kind = "a", .weight = 3}, {.kind = "b"}, {.kind = "none", .weight = 0}}});
  std::map<std::string, int> drawn;
  for (int entity = 0; entity < 4000; ++entity) {
    ++drawn[spawn().value().kind];
  }
  EXPECT_NEAR(drawn["a"], 3000, 120);
  EXPECT_EQ(drawn["a"] + drawn["b"], 4000);
}

TEST_F(APicker, TakesTheFirstRequiredKindAndNoneThatIsBarred) {
  use({.kinds = {{.kind = "a", .weight = 1000}, {.kind = "b", .weight = 0}, {.kind = "c"}}});
  kinds = {{.barred_until = Time::max(), .required = true}, {.required = true}, {.required = true}};
  EXPECT_EQ(spawn().value().kind, "b");
  kinds = {{.barred_until = Time::max()}, {}, {}};
  EXPECT_EQ(spawn().value().kind, "c");
}

TEST_F(APicker, DrawsFromAPointsKindsUnlessOneIsRequired) {
  use({.count = 2,
       .points = {{.kind = "rock", .kinds = {{.kind = "tin", .weight = 0}, {.kind = "gold"}}}},
       .kinds = {{.kind = "guard"}}});
  EXPECT_EQ(spawn().value().kind, "gold");
  kinds = {{.required = true}};
  EXPECT_EQ(spawn().value().kind, "guard");
}

TEST_F(APicker, TellsThePolicyWhoseCandidateItIs) {
  place = [](const PlacementCandidate& one) {
    EXPECT_EQ(one.zone, "forest");
    EXPECT_EQ(one.instance, InstanceId{3});
    EXPECT_EQ(one.spawner, SpawnerId{7});
    EXPECT_EQ(one.kind, "wolf");
    return Pose{.x = 4};
  };
  use({.zone = "forest", .kind = "wolf"});
  EXPECT_EQ(spawn().value().pose.x, 4);
}

TEST_F(APicker, JudgesTheDistanceToPlayersWhereThePolicyPutTheCandidate) {
  options.placement_attempts = 3;
  place = [](const PlacementCandidate&) { return Pose{.x = 4}; };
  placement.filters = {[](Vec2 point) {
    return point.x == 4 ? std::optional{RefusalReason::player_too_close} : std::nullopt;
  }};
  use({});
  EXPECT_EQ(spawn(), std::nullopt);
  EXPECT_EQ(refusals, (RefusalCounts{0, 0, 3, 0}));
}

TEST_F(APicker, MakesOneAttemptWhereTheOptionsAllowNone) {
  options.placement_attempts = -5;
  place = refuse_the_origin;
  use({});
  EXPECT_EQ(spawn(), std::nullopt);
  EXPECT_EQ(policy->calls(), 1);
}

}  // namespace
}  // namespace populace::test
