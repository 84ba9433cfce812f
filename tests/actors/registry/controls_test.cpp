#include "tests/actors/support/registry_test.hpp"
#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

class OperatorsCommands : public RegistryTest {
 protected:
  OperatorsCommands() {
    start(file);
    settle();
  }

  std::optional<double> next_spawn(const std::string& spawner) {
    return ask(Explain{spawner}).next_spawn_seconds;
  }

  ApplyWorld file{
      .populations = {
          {.name = "ore",
           .zone = "mine",
           .kind = "tin",
           .respawn_seconds = 100,
           .tags = {"metal"},
           .history = 3},
          {.name = "bat", .zone = "mine", .respawn_seconds = 100},
          {.name = "rare", .zone = "wood", .respawn = RespawnAt::never, .cleared_flag = "won"}}};
};

TEST_F(OperatorsCommands, DespawnAnEntityAsADefeatOrNot) {
  const auto despawn = [&](bool defeated) {
    return call(DespawnEntity{static_cast<EntityId>(entity_of("rare")), defeated});
  };
  EXPECT_EQ(despawn(false), "true");
  EXPECT_EQ(despawn(true), "false");
  EXPECT_TRUE(contains(settle(), " commanded"));
  run_until(30);
  settle();
  EXPECT_EQ(despawn(true), "true");
  EXPECT_EQ(settle(), "despawn 104, flag_changed +won, despawned 104 commanded");
  EXPECT_EQ(ask(Explain{"rare"}).spent, 1);
}

TEST_F(OperatorsCommands, DespawnABossForTheirOwnReasonThoughItsSpawnerEnds) {
  call(AddBoss{{.name = "walker", .first_days = 0, .lairs = {{.name = "den"}}}});
  settle();
  EXPECT_EQ(call(DespawnEntity{EntityId{104}, true}), "true");
  EXPECT_TRUE(contains(settle(), "despawned 104 commanded"));
}

TEST_F(OperatorsCommands, EndTheWaitsOfThoseThatMatchAllThatIsGiven) {
  for (const int entity : {101, 102, 103}) {
    kill(entity);
  }
  EXPECT_EQ(call(SpawnNow{.with_tag = "metal", .zone = "wood"}), "0");
  EXPECT_EQ(call(SpawnNow{.zone = "mine"}), "2");
  EXPECT_EQ(call(SpawnNow{.spawner = "rare"}), "1");
  EXPECT_EQ(call(SpawnNow{.spawner = "nobody"}), "error not_found");
  EXPECT_EQ(call(SpawnNow{}), "error invalid_argument");
  settle();
  EXPECT_EQ(world.live.size(), 3U);
}

TEST_F(OperatorsCommands, PauseSpawnersThroughARestartAndAnUpdate) {
  EXPECT_EQ(call(PauseSpawners{.with_tag = "metal", .despawn = true}), "1");
  EXPECT_TRUE(contains(settle(), " closed"));
  file.populations[0].kind = "gold";
  restart_at(10, file);
  EXPECT_EQ(settle(), "");
  EXPECT_EQ(ask(GetSpawner{"ore"}), (SpawnerDetails{SpawnerId{1}, file.populations[0], true}));
  EXPECT_EQ(call(ResumeSpawners{.zone = "mine"}), "2");
  EXPECT_EQ(settle(), "spawn ore#2, spawned 104");
}

TEST_F(OperatorsCommands, PauseATemplatesFutureInstancesUnlessOneIsNamed) {
  call(AddSpawner{{.name = "guard", .zone = "crypt", .instance_template = true}});
  call(PauseSpawners{.spawner = "guard"});
  call(ActivateInstance{"crypt", InstanceId{1}});
  call(ActivateInstance{"crypt", InstanceId{2}});
  EXPECT_EQ(settle(), "");
  call(ResumeSpawners{.spawner = "guard", .instance = InstanceId{2}});
  EXPECT_EQ(settle(), "spawn guard#1, spawned 104");
  EXPECT_EQ(spawned.back().instance, InstanceId{2});
}

TEST_F(OperatorsCommands, SetRatesThatMultiplyAndEnd) {
  kill(entity_of("ore"));
  kill(entity_of("bat"));
  call(SetRespawnRate{.rate = 2, .zone = "mine"});
  call(SetRespawnRate{.rate = 5, .with_tag = "metal", .for_seconds = 4});
  EXPECT_EQ(next_spawn("ore"), 10);
  EXPECT_EQ(next_spawn("bat"), 50);
  restart_at(14, file);
  EXPECT_EQ(next_spawn("ore"), 20);
  call(SetRespawnRate{.rate = 1, .zone = "mine"});
  EXPECT_EQ(next_spawn("ore"), 40);
}

TEST_F(OperatorsCommands, SetARateThatFollowsATagFromTheUpdateThatMovesIt) {
  call(SetRespawnRate{.rate = 10, .with_tag = "metal"});
  run_until(50);
  kill(entity_of("ore"));
  kill(entity_of("bat"));
  std::swap(file.populations[0].tags, file.populations[1].tags);
  call(file);
  EXPECT_EQ(next_spawn("ore"), 100);
  EXPECT_EQ(next_spawn("bat"), 10);
}

TEST_F(OperatorsCommands, SetACapUntilTheFilesValueChanges) {
  file.populations.push_back({.name = "rats", .count = 9, .cap = "wild"});
  EXPECT_EQ(call(file), "error not_found");
  file.caps = {{"wild", 1}};
  call(file);
  call(SetCap{"wild", 2});
  settle();
  restart_at(10, file);
  kill(104);
  EXPECT_EQ(ask(Explain{"rats"}).alive, 2);
  file.caps = {{"wild", 4}};
  call(file);
  settle();
  EXPECT_EQ(ask(Explain{"rats"}).alive, 4);
}

TEST_F(OperatorsCommands, GetASpawnersNewestEventsAfterARestart) {
  kill(entity_of("ore"));
  run_until(100);
  settle();
  call(RemoveEntity{.entity = EntityId{104}, .by = "ann"});
  world.live.erase(EntityId{104});
  settle();
  restart_at(110, file);
  const auto history = ask(GetHistory{"ore"}).events;
  ASSERT_EQ(history.size(), 3U);
  EXPECT_EQ(std::get<Removed>(history[0]).kind, "tin");
  EXPECT_EQ(std::get<Removed>(history[2]).by, "ann");
  EXPECT_EQ(call(GetHistory{"bat"}), "[]");
}

TEST_F(OperatorsCommands, ListByTagAndWithEachEntitysKindAndPlace) {
  EXPECT_EQ(ask(ListSpawners{.with_tag = "metal"}).spawners.size(), 1U);
  call(UpdateEntity{.entity = static_cast<EntityId>(entity_of("ore")), .x = 7});
  const auto listed = ask(ListEntities{.spawner = "ore"}).entities.at(0);
  EXPECT_EQ(listed.kind, "tin");
  EXPECT_EQ(listed.x, 7);
}

}  // namespace
}  // namespace populace::test
