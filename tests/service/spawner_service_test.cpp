#include <gtest/gtest.h>
#include <set>
#include <stdexcept>
#include <thread>

#include "tests/placement/function_policy.hpp"
#include "tests/service/rig.hpp"
#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

TEST(Service, TheFirstWaveHasSpawnedWhenAddSpawnerReturns) {
  Rig rig;
  const auto wolves = rig->add_spawner({.name = "wolves", .count = 3}).value();
  EXPECT_EQ(rig.alive("wolves").size(), 3);
  EXPECT_EQ(rig.all<Spawned>().size(), 3);
  EXPECT_EQ(rig->try_get_spawner_of(EntityId{2}), wolves);
  EXPECT_EQ(rig.log(), "");
}

TEST(Service, AHandlerAddedAfterCreationHearsOfTheOptionsPopulations) {
  Rig rig{{.populations = {{.name = "wolves", .count = 2}}}};
  EXPECT_TRUE(rig.world.alive.empty());
  rig.pass(0s);
  EXPECT_EQ(rig.all<Spawned>().size(), 2);
}

TEST(Service, ATimerFiresAtItsOwnTimeAndNeverEarly) {
  Rig rig;
  rig->add_spawner({.name = "wolves", .count = 2, .respawn_seconds = 10}).value();
  rig.kill(EntityId{1});
  rig.pass(1s);
  rig.kill(EntityId{2});
  rig.pass(8999ms);
  EXPECT_TRUE(rig.world.alive.empty());
  EXPECT_EQ(rig->next_deadline(), dawn + 10s);
  rig.pass(1min);
  const auto spawned = rig.all<Spawned>();
  ASSERT_EQ(spawned.size(), 4);
  EXPECT_EQ(spawned[2].t, dawn + 10s);
  EXPECT_EQ(spawned[3].t, dawn + 11s);
}

TEST(Service, APollWithAnEarlierTimeDoesNotTurnTimeBack) {
  Rig rig;
  rig.pass(1min);
  rig->poll(dawn);
  EXPECT_EQ(rig->time(), dawn + 1min);
}

TEST(Service, EverythingRunsOnTheThreadThatPolls) {
  std::map<std::string, std::set<std::thread::id>> threads;
  const auto note = [&](const char* what) { threads[what].insert(std::this_thread::get_id()); };
  Rig rig{{.populations = {{.name = "wolves"}}},
          {.placement = std::make_shared<FunctionPolicy>([&](const auto& candidate) {
             note("policy");
             return candidate.pose;
           })}};
  rig.world.on_spawn = [&](const auto&, auto&) { note("spawn"); };
  rig.world.on_despawn = [&](EntityId) { note("despawn"); };
  rig->on_event([&](const Event&) { note("event"); });

  std::thread poller{[&] {
    rig.pass(1s);
    rig->reset_spawner("wolves");
  }};
  const std::set expected{poller.get_id()};
  poller.join();
  for (const auto* what : {"policy", "spawn", "despawn", "event"}) {
    EXPECT_EQ(threads[what], expected) << what;
  }
}

TEST(Service, AnEmptySetClearsAfterItsIdIsKnown) {
  Rig rig;
  const auto set = rig->start_spawn_set({.total = 0}).value();
  EXPECT_TRUE(rig.events.empty());
  rig.pass(0s);
  ASSERT_EQ(rig.all<SpawnSetCleared>().size(), 1);
  EXPECT_EQ(rig.all<SpawnSetCleared>()[0].spawner, set);
}

TEST(Service, APolicyThatThrowsIsLoggedAndCountsAsARefusal) {
  bool broken = true;
  Rig rig{{}, {.placement = std::make_shared<FunctionPolicy>([&](const auto& candidate) {
                 return broken ? throw std::runtime_error{"no navmesh {}"} : candidate.pose;
               })}};
  rig->add_spawner({.respawn_seconds = 5}).value();
  EXPECT_EQ(rig.all<PlacementRefused>().size(), 1);
  EXPECT_TRUE(contains(rig.log(), "no navmesh {}"));
  broken = false;
  rig.pass(5s);
  EXPECT_EQ(rig.world.alive.size(), 1);
}

TEST(Service, SpawnedTellsWhereTheWorldReallyPutTheEntity) {
  Rig rig;
  rig.world.on_spawn = [](const auto&, auto& made) { made->adjusted = Pose{1, 2, 3, 4}; };
  rig->add_spawner({.x = 50}).value();
  const auto spawned = rig.all<Spawned>().at(0);
  EXPECT_EQ((Pose{spawned.x, spawned.z, spawned.y, spawned.facing}), (Pose{1, 2, 3, 4}));
}

TEST(Service, BadOptionsComeBackAsAValue) {
  FakeWorld world;
  const auto service = SpawnerService::create({.tick_seconds = 0}, world);
  ASSERT_FALSE(service);
  EXPECT_EQ(service.error().code, ErrorCode::invalid_argument);
  EXPECT_TRUE(contains(service.error().message, "tick_seconds"));
}

TEST(Service, BadCommandsComeBackAsValuesAndUseUpNoId) {
  Rig rig{{.max_entities = 10}};
  EXPECT_TRUE(contains(rig->add_spawner({.count = -1}).error().message, "count"));
  EXPECT_EQ(rig->add_spawner({.count = 11}).error().code, ErrorCode::limit_exceeded);
  EXPECT_EQ(rig->add_spawner({.instance = InstanceId{2}}).error().code,
            ErrorCode::inactive_instance);
  EXPECT_EQ(rig->explain("nobody").error().code, ErrorCode::not_found);
  EXPECT_FALSE(rig->remove_spawner("nobody"));
  EXPECT_EQ(rig->start_spawn_set({.name = "wave"}).value(), SpawnerId{1});
  EXPECT_EQ(rig->add_spawner({.name = "wave"}).error().code, ErrorCode::name_taken);
}

TEST(Service, AnErrorInAQueuedCallIsLogged) {
  Rig rig;
  rig->move_player({.player = "ann", .zone = "crypt", .instance = InstanceId{2}});
  rig.pass(0s);
  EXPECT_TRUE(contains(rig.log(), "not active"));
}

TEST(Service, ADryRunCountsWhatApplyingAWorldThenDoes) {
  Rig rig{{.populations = {{.name = "kept"}, {.name = "grown"}, {.name = "dropped"}}}};
  rig->add_spawner({.name = "own"}).value();
  const auto kept = rig.alive("kept");
  ApplyWorld file{.populations = {{.name = "kept"}, {.name = "grown", .count = 3}, {.name = "new"}},
                  .dry_run = true};
  const WorldChanges changes{.added = 1,
                             .updated = 1,
                             .removed = 1,
                             .added_names = {"new"},
                             .updated_names = {"grown"},
                             .removed_names = {"dropped"}};
  EXPECT_EQ(rig->call(file).value(), changes);
  EXPECT_EQ(rig.events.size(), 4);

  file.dry_run = false;
  EXPECT_EQ(rig->call(file).value(), changes);
  EXPECT_EQ(rig.alive("kept"), kept);
  EXPECT_EQ(rig.alive("grown").size(), 3);
  EXPECT_EQ(rig.alive("new").size(), 1);
  EXPECT_EQ(rig.alive("own").size(), 1);
  EXPECT_TRUE(rig.alive("dropped").empty());
  EXPECT_EQ(rig->call(file).value(), WorldChanges{});
}

TEST(Service, AWorldWithAnErrorIsRefusedWhole) {
  Rig rig{{.populations = {{.name = "kept"}}}};
  EXPECT_FALSE(rig->call(ApplyWorld{.populations = {{.name = "new"}, {.count = -1}}}));
  EXPECT_EQ(rig.alive("kept").size(), 1);
  EXPECT_EQ(rig.events.size(), 1);
}

TEST(ARequestId, MakesARepeatedCallDoNothing) {
  Rig rig;
  const auto first = rig->call(AddSpawner{}, "once");
  EXPECT_EQ(rig->call(AddSpawner{}, "once"), first);
  EXPECT_EQ(rig.world.alive.size(), 1);
}

}  // namespace
}  // namespace populace::test
