#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <populace/memory_store.hpp>

#include "tests/service/rig.hpp"

namespace populace::test {
namespace {

enum class From : std::uint8_t { store, snapshot };

class Restart : public testing::TestWithParam<From> {
 protected:
  /// Has the world outlive the service.
  void keep_the_world() {
    rig.setup.link = std::make_shared<WorldLink>(
        rig.world, WorldLinkOptions{.clock = [this] { return rig.now; }});
    rig.start();
  }

  void restart(Duration downtime) {
    rig.stop();
    if (GetParam() == From::snapshot) {
      rig.setup.store = store = MemoryStore::restore(store->snapshot()).value();
    }
    if (!rig.setup.link) {
      rig.world.alive.clear();
    }
    rig.events.clear();
    rig.now += downtime;
    rig.start();
    rig.pass(0s);
  }

  std::shared_ptr<MemoryStore> store = std::make_shared<MemoryStore>();
  Rig rig{{.yield_operations = 50, .garrisons = {army(200, 1000)}}, {.store = store}};
};

INSTANTIATE_TEST_SUITE_P(, Restart, testing::Values(From::store, From::snapshot),
                         [](const auto& from) {
                           return from.param == From::store ? "FromTheStore" : "FromASnapshot";
                         });

TEST_P(Restart, AWorldThatLivedOnKeepsItsEntitiesAndItsKillsCount) {
  keep_the_world();
  const auto wolves = rig->add_spawner({.count = 2, .respawn_seconds = 60}).value();
  rig.stop();
  rig.now += 10s;
  rig.setup.link->remove_entity(EntityId{1});
  restart(20s);
  EXPECT_EQ(rig.world.orders.size(), 2);
  EXPECT_EQ(rig.all<Removed>().size(), 1);
  EXPECT_EQ(rig->try_get_spawner_of(EntityId{2}), wolves);
  EXPECT_EQ(rig->explain(wolves)->next_spawn_seconds, 40);
}

TEST_P(Restart, SchedulesCapsLifetimesAndEncountersGoOn) {
  // `dawn` is 1970-02-11 16:00.
  rig.options.schedules = {{.flag = "siege", .times = {"16:01-17:00"}}};
  rig.options.caps = {{"wild", 3}};
  rig.options.populations = {{.name = "wolves", .count = 5, .cap = "wild"},
                             {.name = "bears", .count = 5, .cap = "wild"},
                             {.name = "chest", .respawn_seconds = 900, .lifetime_seconds = 100}};
  rig.options.encounters = {{.name = "raid",
                             .when = {.flags = {"siege"}},
                             .cleared_flag = "safe",
                             .waves = {{}, {.delay_seconds = 10}}}};
  restart(0s);
  restart(70s);
  EXPECT_EQ(rig.alive("wolves").size(), 2);
  EXPECT_EQ(rig.alive("bears").size(), 1);
  rig.kill(rig.alive("raid/1").at(0));
  rig.pass(0s);
  restart(5s);
  rig.pass(25s);
  EXPECT_EQ(rig.all<WaveStarted>().at(0).t, dawn + 80s);
  EXPECT_EQ(rig.all<Despawned>().at(0).t, dawn + 100s);
  rig.kill(rig.alive("raid/2").at(0));
  EXPECT_EQ(rig->call(GetFlags{}).value(), (GetFlags::Result{"safe", "siege"}));
  EXPECT_EQ(rig.log(), "");
}

TEST_P(Restart, InANewWorldEntitiesComeBackAsTheyWereLeftAndUnnamedOwnersEnd) {
  rig->add_spawner({.name = "wolves"}).value();
  const auto unnamed = rig->add_spawner({}).value();
  rig->update_entity({.entity = EntityId{1}, .x = 7, .state = nlohmann::json{{"hp", 3}}});
  rig.pass(1s);
  restart(1s);
  EXPECT_EQ(rig.world.alive.size(), 1);
  EXPECT_FALSE(rig->explain(unnamed));
  const auto back = rig.all<Spawned>().at(0);
  EXPECT_TRUE(back.restored);
  EXPECT_EQ(back.x, 7);
  EXPECT_EQ(back.state.json().at("hp"), 3);
  EXPECT_GT(rig->add_spawner({}).value(), unnamed);
}

TEST_P(Restart, AKillJustBeforeTheServiceEndsKeepsItsTimerAndItsSpentSlot) {
  rig->add_spawner({.name = "wolves", .respawn_seconds = 60}).value();
  rig->add_spawner({.name = "relic", .respawn = RespawnAt::never}).value();
  rig.kill(EntityId{1});
  rig.kill(EntityId{2});
  restart(20s);
  rig.pass(39'999ms);
  EXPECT_TRUE(rig.world.alive.empty());
  rig.pass(1ms);
  EXPECT_EQ(rig.alive("wolves").size(), 1);
  EXPECT_EQ(rig->explain("relic")->spent, 1);
}

TEST_P(Restart, AnOverdueSetSpawnsOnceAndCountsItsPaceFromThen) {
  keep_the_world();
  rig->start_spawn_set({.total = 9, .pacing_seconds = 10}).value();
  restart(55s);
  rig.pass(9999ms);
  EXPECT_EQ(rig.world.alive.size(), 2);
  rig.pass(1ms);
  EXPECT_EQ(rig.world.alive.size(), 3);
}

TEST_P(Restart, InstancesAndFlagsOfEveryScopeAreKept) {
  const InstanceId seven{7};
  rig->add_spawner({.name = "guards",
                    .zone = "crypt",
                    .instance_template = true,
                    .when = {.flags = {"war", "alarm"}}})
      .value();
  ASSERT_TRUE(rig->activate_instance("crypt", seven));
  ASSERT_TRUE(rig->activate_instance("crypt", InstanceId{8}));
  rig->call(SetFlag{.flag = "war"}).value();
  rig->call(SetFlag{.flag = "alarm", .zone = "crypt", .instance = seven}).value();
  rig->call(SetFlag{.flag = "hero", .player = "ann"}).value();
  restart(1s);
  ASSERT_EQ(rig.all<Spawned>().size(), 1);
  EXPECT_EQ(rig.all<Spawned>()[0].instance, seven);
  EXPECT_EQ(rig->call(GetFlags{.player = "ann"}).value(), GetFlags::Result{"hero"});
}

TEST_P(Restart, TheGameClockRunsOnAtItsSpeed) {
  rig->call(SetSpeed{2}).value();
  restart(13min);
  EXPECT_EQ(rig->call(GetClock{})->time, "08:00");
  EXPECT_EQ(rig.all<DayStarted>().size(), 1);
}

TEST_P(Restart, TheGameClockCanStandStillWhileRealTimersRunOn) {
  rig.options.clock.runs_while_down = false;
  rig.start();
  rig->add_spawner({.name = "ore", .respawn = RespawnAfter{.game_hours = 2}}).value();
  rig->add_spawner({.name = "wolves", .respawn_seconds = 600}).value();
  rig.kill(EntityId{1});
  rig.kill(EntityId{2});
  rig.pass(1min);
  restart(5h);
  EXPECT_EQ(rig->call(GetClock{})->time, "07:00");
  EXPECT_EQ(rig->explain("ore")->next_spawn_seconds, 60);
  EXPECT_EQ(rig.alive("wolves").size(), 1);
}

TEST_P(Restart, AClockThatWasSetBackMakesNoWaitLonger) {
  rig->add_spawner({.name = "wolves", .respawn_seconds = 60}).value();
  rig.kill(EntityId{1});
  rig.pass(0s);
  restart(-24h);
  EXPECT_EQ(rig->time(), rig.now);
  EXPECT_EQ(rig->call(GetClock{})->time, "06:00");
  rig.pass(59s);
  EXPECT_TRUE(rig.world.alive.empty());
  rig.pass(1s);
  EXPECT_EQ(rig.world.alive.size(), 1);
}

TEST_P(Restart, ABossKeepsItsPowerItsLairAndItsCountdown) {
  rig->call(
         AddBoss{{.name = "walker",
                  .respawn_days = 3,
                  .first_days = 0,
                  .lairs = {{.name = "pile", .zone = "forest"}, {.name = "pit", .zone = "cave"}}}})
      .value();
  restart(1s);
  ASSERT_EQ(rig.alive("walker").size(), 1);
  EXPECT_EQ(rig->call(GetBoss{"walker"})->power, 1);
  rig.kill(rig.alive("walker")[0]);
  rig.pass(0s);
  restart(24min);
  EXPECT_EQ(rig->call(GetBoss{"walker"}).value(),
            (BossStatus{.days_to_spawn = 2, .power = 2, .lair = "pit"}));
}

TEST_P(Restart, AJobThatWasRunningGivesTheSameLayoutAndSpawnsOnce) {
  Rig undisturbed{rig.options};
  const auto job = undisturbed->call(EnqueueGeneration{.garrison = "army"}).value();
  undisturbed.finish_jobs();
  const auto layout = undisturbed->call(GetJob{job})->value().groups;

  rig->call(EnqueueGeneration{.garrison = "army"}).value();
  rig.pass(0s);
  rig.pass(0s);
  ASSERT_EQ(rig->call(GetJob{job})->value().status, JobStatus::running);
  restart(1s);
  rig.finish_jobs();
  rig.kill(rig.world.alive.begin()->first);
  rig.pass(0s);
  restart(1s);
  rig.finish_jobs();
  EXPECT_TRUE(rig->call(GetJob{job})->value().groups == layout);
  EXPECT_EQ(rig.world.alive.size(), 199);
}

TEST_P(Restart, AReaderResumesAfterTheLastEventThatItHandled) {
  rig->start_spawn_set({.name = "wave"}).value();
  rig.setup.events_after = rig.all<Spawned>().at(0).seq;
  rig.kill(EntityId{1});
  rig.pass(0s);
  restart(1s);
  EXPECT_EQ(rig.events.size(), 2);
  EXPECT_EQ(rig.all<SpawnSetCleared>().size(), 1);
}

}  // namespace
}  // namespace populace::test
