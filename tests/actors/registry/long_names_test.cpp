#include <array>
#include <populace/limits.hpp>

#include "tests/actors/support/registry_test.hpp"

namespace populace::test {
namespace {

class LongNames : public RegistryTest {
 protected:
  const std::string longest = std::string(limits::name_bytes, 'x');
  const std::string too_long = longest + 'x';
};

TEST_F(LongNames, AreRefusedInCommandsAndAsRequestIds) {
  start();
  EXPECT_EQ(call(GetFlags{.zone = longest}, longest), "[]");
  EXPECT_EQ(call(GetFlags{.zone = too_long}), "error invalid_argument");
  EXPECT_EQ(call(SetFlag{"f"}, too_long), "error invalid_argument");
  EXPECT_EQ(call(GetFlags{}), "[]");
}

TEST_F(LongNames, AreRefusedFromAWorld) {
  launch();
  send(world, *registry, ConnectWorld{.zones = std::vector{too_long}});
  EXPECT_EQ(world.take<Detached>().reason,
            "zones[0]: must be at most 1024 bytes long, but is 1025");
  send(world, *registry, ConnectWorld{});
  attach(world, {.instances = std::vector<InstanceRef>{{too_long, InstanceId{1}}},
                 .players = {{.player = too_long}}});
  EXPECT_TRUE(ask(GetStatus{}).zones.empty());
  EXPECT_TRUE(contains(logged(), "stays inactive: zone: must be at most 1024 bytes"));
}

TEST_F(LongNames, ThatAreStoredStillRunAndCanBeRemoved) {
  const Plan plan{.definition = {.name = too_long, .zone = too_long, .kind = too_long}};
  const std::array changes{PartitionChange{
      .partition = home_partition,
      .writes = {
          put_row(
              CountersRow{.owner = SpawnerId{1}, .life = LifeId{1}, .partition = PartitionId{4}}),
          put_row(PartitionRow{.id = PartitionId{3}, .place = {too_long}}),
          put_row(PartitionRow{.id = PartitionId{4}, .place = {too_long, InstanceId{1}}}),
          put_row(OwnerRow{{.id = SpawnerId{1}, .life = LifeId{1}}, std::make_shared<Plan>(plan)}),
          put_row(FlagRow{.flag = too_long})}}};
  ASSERT_TRUE(store->commit(changes));
  start();
  settle();
  EXPECT_EQ(spawned.at(0).kind, too_long);
  call(RemoveSpawner{SpawnerId{1}});
  call(DeactivateInstance{too_long, InstanceId{1}});
  call(SetFlag{.flag = too_long, .value = false});
  settle();
  EXPECT_TRUE(ask(GetStatus{}).zones.empty());
  EXPECT_EQ(call(GetFlags{}), "[]");
}

}  // namespace
}  // namespace populace::test
