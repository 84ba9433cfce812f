// A zone has a partition and an actor only while it holds something.

#include <array>

#include "src/state/stored_state.hpp"
#include "tests/actors/support/registry_test.hpp"

namespace populace::test {
namespace {

class EmptyZones : public RegistryTest {
 protected:
  /// The zones in the store. Each must have an actor, and a partition that is gone no rows.
  std::string zones() {
    auto home = PartitionRows::load(*store, home_partition).value();
    std::vector<std::string> names;
    std::set<PartitionId> open;
    for (const auto& row : home.all<PartitionRow>()) {
      names.push_back(row.place.zone);
      open.insert(row.id);
    }
    for (std::uint64_t id = 3; id <= number(home.only<CountersRow>()->partition); ++id) {
      EXPECT_TRUE(store->load(PartitionId{id},
                              [&](auto, auto) { EXPECT_TRUE(open.contains(PartitionId{id})); }));
    }
    EXPECT_EQ(actors_named("zone").size(), names.size());
    return joined(names);
  }

  /// Sends them all before any actor runs.
  void at_once(std::vector<Command> commands) {
    for (auto& command : commands) {
      send_anonymously(*registry, Call{.command = std::move(command)});
    }
    run();
  }

  int commits_left = -1;
};

TEST_F(EmptyZones, AreNotMadeByQueriesPlayersOrCommandsThatChangeNothing) {
  start();
  const auto commits = store->commits;
  EXPECT_EQ(call(GetFlags{.zone = "a"}), "[]");
  EXPECT_EQ(call(GetFlags{.zone = "a", .instance = InstanceId{1}}), "error inactive_instance");
  at_once({SetFlag{.flag = "f", .value = false, .zone = "b"}, ActivateInstance{.zone = "c"},
           DeactivateInstance{"d", InstanceId{1}}, ListSpawners{.zone = "e"},
           ListEntities{.zone = "f"}, RemoveSpawner{.spawner = "s", .zone = "g"}});
  for (int index = 0; index < 500; ++index) {
    at_once({MovePlayer{.player = "ann", .zone = std::to_string(index)}});
  }
  EXPECT_EQ(ask(GetStatus{}).zones,
            (std::vector<ZoneStatus>{{.zone = "499", .attached = true, .players = 1}}));
  call(RemovePlayer{"ann"});
  EXPECT_TRUE(ask(GetStatus{}).zones.empty());
  EXPECT_EQ(zones(), "");
  EXPECT_EQ(store->commits, commits);
}

TEST_F(EmptyZones, KnowOfTheirPlayersFromTheirFirstSpawnerOn) {
  start();
  call(MovePlayer{.player = "ann", .zone = "hut"});
  call(SetFlag{.flag = "quest", .player = "ann"});
  call(AddSpawner{{.name = "shy", .zone = "hut", .when = {.player_flags = {"quest"}}}});
  EXPECT_EQ(settle(), "spawn shy#1, flag_changed +quest, spawned 101");
}

TEST_F(EmptyZones, LoseTheirPlayersToANewIncarnationAndNotToTheSame) {
  start();
  call(MovePlayer{.player = "ann", .zone = "hut"});
  connect(world);
  EXPECT_EQ(ask(GetStatus{}).zones.size(), 1);
  world.incarnation = Incarnation{2};
  connect(world);
  EXPECT_TRUE(ask(GetStatus{}).zones.empty());
}

TEST_F(EmptyZones, EndOnceTheEntitiesOfTheirLastSpawnerAreGone) {
  start({.populations = {{.name = "wolves", .zone = "a"}}});
  settle();
  call(AddSpawner{{.name = "wolves", .zone = "b"}});
  EXPECT_EQ(zones(), "a, b");
  settle();
  EXPECT_EQ(zones(), "b");
  call(RemoveSpawner{"wolves"});
  EXPECT_EQ(settle(), "despawn 102, forget life 2, despawned 102 spawner_removed");
  EXPECT_EQ(zones(), "");
  EXPECT_TRUE(ask(GetStatus{}).zones.empty());
}

TEST_F(EmptyZones, EndWithTheirLastSetFlagAnchorTemplateOrBoss) {
  start();
  call(StartSpawnSet{{.zone = "set"}});
  call(SetFlag{.flag = "f", .zone = "flag"});
  call(SetAnchor{.anchor = "pile", .zone = "anchor", .entity = EntityId{7}});
  call(AddSpawner{{.name = "t", .zone = "template", .instance_template = true}});
  call(AddBoss{{.name = "b", .lairs = {{.zone = "boss"}}}});
  settle();
  start();
  EXPECT_EQ(zones(), "set, flag, anchor, template, boss");
  kill(101);
  call(SetFlag{.flag = "f", .value = false, .zone = "flag"});
  call(RemoveEntity{EntityId{7}});
  call(RemoveSpawner{"t"});
  call(RemoveBoss{"b"});
  EXPECT_EQ(zones(), "");
  EXPECT_EQ(events(), "flag_changed -f");
}

TEST_F(EmptyZones, KeepWhatComesWhileTheyAreFoundEmpty) {
  start();
  at_once({SetFlag{.flag = "f", .zone = "a"}, SetFlag{.flag = "f", .value = false, .zone = "a"},
           SetFlag{.flag = "g", .zone = "a"}});
  EXPECT_EQ(call(GetFlags{.zone = "a"}), R"(["g"])");
  at_once({SetFlag{.flag = "g", .value = false, .zone = "a"},
           AddBoss{{.name = "b", .lairs = {{.zone = "a"}}}}});
  EXPECT_EQ(zones(), "a");
  events();
}

TEST_F(EmptyZones, ThatAnEarlierReleaseStoredEndAtTheStart) {
  const std::array changes{
      PartitionChange{.partition = home_partition,
                      .writes = {put_row(CountersRow{.partition = PartitionId{4}}),
                                 put_row(PartitionRow{.id = PartitionId{3}, .place = {"typo"}}),
                                 put_row(PartitionRow{.id = PartitionId{4}, .place = {"kept"}})}},
      PartitionChange{.partition = PartitionId{4}, .writes = {put_row(FlagRow{.flag = "f"})}}};
  ASSERT_TRUE(store->commit(changes));
  launch();
  EXPECT_EQ(zones(), "kept");
}

TEST_F(EmptyZones, EndAndOpenAgainWhicheverCommitIsTheLastBeforeACrash) {
  instruments.committed = [this](auto /*took*/, auto /*changes*/) {
    store->failing = --commits_left == 0;
  };
  // The flag goes, the zone is marked as closing, its partition is dropped, and it is forgotten.
  for (int allowed = 1; allowed <= 4; ++allowed) {
    store = std::make_shared<SwitchableStore>();
    launch();
    call(SetFlag{.flag = "f", .zone = "a"});
    commits_left = allowed;
    at_once({SetFlag{.flag = "f", .value = false, .zone = "a"}});
    ASSERT_TRUE(store->failing);
    registry = {};
    run();
    store->failing = false;
    logged();
    launch();
    EXPECT_EQ(zones(), "") << allowed;
    call(SetFlag{.flag = "g", .zone = "a"});
    EXPECT_EQ(call(GetFlags{.zone = "a"}), R"(["g"])");
    events();
  }
}

}  // namespace
}  // namespace populace::test
