// Ids, names, instances, limits and the world file.

#include "tests/actors/support/registry_test.hpp"

namespace populace::test {
namespace {

using RegistryOwners = RegistryTest;

constexpr InstanceId third{3};
constexpr InstanceId fourth{4};

BossDefinition boss_called(std::string name) {
  return {.name = std::move(name), .lairs = {{.name = "den", .zone = "cave"}}};
}

TEST_F(RegistryOwners, TakeIdsFromOneCounterTheWorldFilesFirstAndNeverReuseThem) {
  launch({.populations = {{.name = "a"}, {.name = "b"}}, .bosses = {boss_called("c")}});
  EXPECT_EQ(call(AddSpawner{{.name = "b"}}), "2");
  EXPECT_EQ(call(AddBoss{boss_called("c")}), "3");
  EXPECT_EQ(call(StartSpawnSet{}), "4");
  EXPECT_EQ(call(AddSpawner{}), "5");
  EXPECT_EQ(call(RemoveSpawner{SpawnerId{5}}), "true");
  launch();
  EXPECT_EQ(call(AddSpawner{}), "6");
}

TEST_F(RegistryOwners, ShareOneSetOfNamesAndAFailedCommandTakesNoId) {
  launch({.populations = {{.name = "wolves"}}, .bosses = {boss_called("walker")}});
  call(StartSpawnSet{{.name = "wave"}});
  EXPECT_EQ(outcome_of(AddSpawner{{.name = "wave"}}),
            Outcome(Error{ErrorCode::name_taken, R"(the name "wave" is taken by set 3)"}));
  EXPECT_EQ(call(AddSpawner{{.name = "walker"}}), "error name_taken");
  EXPECT_EQ(call(StartSpawnSet{{.name = "wave"}}), "error name_taken");
  EXPECT_EQ(call(AddBoss{boss_called("wolves")}), "error name_taken");
  EXPECT_EQ(call(AddSpawner{{.name = "job-1"}}), "error invalid_argument");
  EXPECT_EQ(call(AddSpawner{}), "4");
}

TEST_F(RegistryOwners, OfOneTypeAreNotFoundByTheCommandsOfAnother) {
  launch({.populations = {{.name = "wolves"}}, .bosses = {boss_called("walker")}});
  call(StartSpawnSet{{.name = "wave"}});
  EXPECT_EQ(call(RemoveSpawner{"wave"}), "false");
  EXPECT_EQ(call(ResetSpawner{"walker"}), "false");
  EXPECT_EQ(call(CancelSpawnSet{"wolves"}), "false");
  EXPECT_EQ(call(RemoveBoss{"wolves"}), "false");
  EXPECT_EQ(call(GetBoss{"wolves"}), "error not_found");
  EXPECT_EQ(call(Explain{"nobody"}), "error not_found");
}

TEST_F(RegistryOwners, AreUpdatedByNameAndStartAfreshInAnotherZone) {
  start({.populations = {{.name = "a"}}});
  EXPECT_EQ(settle(), "spawn a#1, spawned 101");
  EXPECT_EQ(call(AddSpawner{{.name = "a"}}), "1");
  EXPECT_EQ(settle(), "");
  call(AddSpawner{{.name = "a", .count = 2}});
  EXPECT_EQ(settle(), "spawn a#2, spawned 102");
  EXPECT_EQ(call(AddSpawner{{.name = "a", .zone = "cave"}}), "1");
  obey(world);
  EXPECT_EQ(events(), "spawned 103, despawned 101 spawner_removed, despawned 102 spawner_removed");
  EXPECT_EQ(spawned.back().zone, "cave");
}

TEST_F(RegistryOwners, FreeASetsNameWhenItClearsAndItsNextRunDiffers) {
  const StartSpawnSet wave{{.name = "wave", .radius = 9, .points = {{}}}};
  start();
  call(wave);
  settle();
  EXPECT_EQ(kill(101), "ack 101, forget life 1, removed 101, spawn_set_cleared 1");
  EXPECT_EQ(call(CancelSpawnSet{"wave"}), "false");
  EXPECT_EQ(call(wave), "2");
  settle();
  EXPECT_NE(spawned.at(1).pose, spawned.at(0).pose);
}

TEST_F(RegistryOwners, AnswerTheIdOfAnEmptySetBeforeItClears) {
  start();
  send(client, *registry, Subscribe{});
  send_as(*client, *registry, Call{.command = StartSpawnSet{{.total = 0}}});
  run();
  EXPECT_TRUE(client.next_is<Reply>());
  client.take<Reply>();
  EXPECT_EQ(client.take<SpawnSetCleared>().spawner, SpawnerId{1});
  settle();
}

TEST_F(RegistryOwners, PopulateEachInstanceFromItsTemplatesUnderTheTemplatesId) {
  start({.populations = {{.name = "a", .zone = "crypt", .instance_template = true, .radius = 9}}});
  EXPECT_EQ(settle(), "");
  call(ActivateInstance{"crypt", third});
  call(ActivateInstance{"crypt", third});
  call(ActivateInstance{"crypt", fourth});
  EXPECT_EQ(settle(), "spawn a#1, spawn a#1, spawned 101, spawned 102");
  EXPECT_EQ(spawned.at(1).instance, fourth);
  EXPECT_NE(spawned.at(1).pose, spawned.at(0).pose);
  EXPECT_EQ(owner_of(102), "1");

  call(AddSpawner{{.name = "late", .zone = "crypt", .instance_template = true}});
  EXPECT_EQ(settle(), "spawn late#1, spawn late#1, spawned 103, spawned 104");
  EXPECT_EQ(call(ResetSpawner{.spawner = "a", .instance = fourth}), "true");
  EXPECT_EQ(settle(), "despawn 102, spawn a#2, despawned 102 reset, spawned 105");
  call(RemoveSpawner{"late"});
  obey(world);
  EXPECT_EQ(events(), "despawned 103 spawner_removed, despawned 104 spawner_removed");
}

TEST_F(RegistryOwners, EndWithTheirInstanceWhichStartsAfreshWhenItIsActivatedAgain) {
  const AddSpawner guard{{.name = "guard", .zone = "crypt", .instance = third}};
  start();
  EXPECT_EQ(call(guard), "error inactive_instance");
  call(ActivateInstance{"crypt", third});
  call(guard);
  call(SetFlag{.flag = "door", .zone = "crypt", .instance = third});
  settle();
  call(DeactivateInstance{"crypt", third});
  EXPECT_EQ(owner_of(101), "null");
  call(ActivateInstance{"crypt", third});
  EXPECT_EQ(call(guard), "2");
  obey(world);
  EXPECT_EQ(events(), "despawned 101 instance_closed, spawned 102");
  EXPECT_NE(spawned.at(1).ticket, spawned.at(0).ticket);
  EXPECT_EQ(call(GetFlags{.zone = "crypt", .instance = third}), "[]");
}

TEST_F(RegistryOwners, TogetherStayWithinMaxEntities) {
  options.max_entities = 10;
  launch({.populations = {{.name = "a", .count = 4},
                          {.name = "t", .zone = "crypt", .instance_template = true, .count = 4}}});
  EXPECT_EQ(call(ActivateInstance{"crypt", third}), "null");
  EXPECT_EQ(call(ActivateInstance{"crypt", fourth}), "error limit_exceeded");
  EXPECT_EQ(call(StartSpawnSet{{.total = 3}}), "error limit_exceeded");
  EXPECT_EQ(call(AddSpawner{{.name = "a", .count = 7}}), "error limit_exceeded");
  EXPECT_EQ(call(AddSpawner{{.name = "a", .count = 6}}), "1");
  EXPECT_EQ(call(AddBoss{boss_called("walker")}), "error limit_exceeded");
  call(DeactivateInstance{"crypt", third});
  EXPECT_EQ(call(StartSpawnSet{{.total = 4}}), "3");
}

TEST_F(RegistryOwners, FollowTheWorldFileByNameAndLeaveWhatWasAddedAtRunTime) {
  start({.populations = {{.name = "same"}, {.name = "grows"}, {.name = "leaves"}}});
  call(AddSpawner{{.name = "own"}});
  settle();
  ApplyWorld file{.populations = {{.name = "new"}, {.name = "grows", .count = 2}, {.name = "same"}},
                  .dry_run = true};
  const WorldChanges expected{.added = 1,
                              .updated = 1,
                              .removed = 1,
                              .added_names = {"new"},
                              .updated_names = {"grows"},
                              .removed_names = {"leaves"}};
  EXPECT_EQ(ask(file), expected);
  EXPECT_EQ(settle(), "");
  file.dry_run = false;
  EXPECT_EQ(ask(file), expected);
  EXPECT_EQ(obey(world), "despawn 103, spawn new#1, spawn grows#2, forget life 3");
  events();
  EXPECT_EQ(ask(file), WorldChanges{});
}

TEST_F(RegistryOwners, AreUntouchedByAWorldFileWithAnError) {
  start({.populations = {{.name = "a"}}});
  call(StartSpawnSet{{.name = "wave"}});
  settle();
  EXPECT_EQ(call(ApplyWorld{.populations = {{.name = "b"}, {.name = "wave"}}}), "error name_taken");
  EXPECT_EQ(call(ApplyWorld{.populations = {{.name = "b"}, {.count = -1}}}),
            "error invalid_argument");
}

}  // namespace
}  // namespace populace::test
