#include <gtest/gtest.h>
#include <stdexcept>
#include <utility>

#include "tests/service/rig.hpp"

namespace populace::test {
namespace {

TEST(Handler, FindsTheOwnerOfTheEntityThatItIsToldOf) {
  Rig rig;
  std::vector<std::optional<SpawnerId>> owners;
  rig->on_spawned([&](const Spawned& e) { owners.push_back(rig->try_get_spawner_of(e.entity)); });
  const std::optional wolves = rig->add_spawner({.count = 2}).value();
  EXPECT_EQ(owners, (std::vector{wolves, wolves}));
}

TEST(Handler, MayRemoveTheSpawnerAndIsToldOfNoEntityThatIsGone) {
  Rig rig;
  std::vector<bool> removed;
  rig->on_spawned([&](const Spawned& spawned) {
    EXPECT_TRUE(rig.world.alive.contains(spawned.entity));
    removed.push_back(rig->remove_spawner(spawned.spawner));
  });
  rig->add_spawner({.count = 3}).value();
  EXPECT_EQ(removed, (std::vector{true, false, false}));
  rig.pass(1h);
  EXPECT_TRUE(rig.world.alive.empty());
  EXPECT_EQ(rig.all<Despawned>().size(), 3);
}

TEST(Handler, MayKillTheEntity) {
  Rig rig;
  rig->on_spawned([&](const Spawned& spawned) { rig.kill(spawned.entity); });
  rig->add_spawner({.respawn_seconds = 10}).value();
  rig.pass(30s);
  EXPECT_EQ(rig.all<Spawned>().size(), 4);
  EXPECT_EQ(rig.all<Removed>().size(), 4);
}

TEST(Handler, MayAddASpawnerAndGetsItsFirstWaveAtOnce) {
  Rig rig;
  std::size_t cubs = 0;
  rig->on_spawned([&](const Spawned& spawned) {
    if (spawned.name == "wolf") {
      rig->add_spawner({.name = "cubs", .count = 2}).value();
      cubs = rig.alive("cubs").size();
    }
  });
  rig->add_spawner({.name = "wolf"}).value();
  EXPECT_EQ(cubs, 2);
  EXPECT_EQ(rig.all<Spawned>().size(), 3);
}

TEST(Handler, MayChainAThousandSetsAndNeverRunsInsideAnother) {
  Rig rig;
  int waves = 0;
  bool inside = false;
  rig->on_spawned([&](const Spawned& spawned) {
    EXPECT_FALSE(inside);
    rig.kill(spawned.entity);
  });
  rig->on_spawn_set_cleared([&](const SpawnSetCleared&) {
    inside = true;
    if (++waves < 1000) {
      rig->start_spawn_set({.name = "wave"}).value();
    }
    inside = false;
  });
  rig->start_spawn_set({.name = "wave"}).value();
  EXPECT_EQ(waves, 1000);
}

TEST(Handler, ThatPollsChangesNothing) {
  Rig rig;
  rig->on_spawned([&](const Spawned&) { rig->poll(dawn + 1h); });
  rig->add_spawner({}).value();
  EXPECT_EQ(rig->time(), dawn);
}

TEST(Handler, ThatThrowsCostsNoHandlerAnEvent) {
  Rig rig{{.populations = {{.count = 3}}}};
  int thrower = 0;
  int later = 0;
  rig->on_spawned([&](const Spawned&) {
    if (++thrower == 2) {
      throw std::runtime_error{"no such brain"};
    }
  });
  rig->on_spawned([&](const Spawned&) { ++later; });
  EXPECT_THROW(rig.pass(0s), std::runtime_error);
  rig.pass(0s);
  EXPECT_EQ(rig.events.size(), 3);
  EXPECT_EQ(thrower, 3);
  EXPECT_EQ(later, 3);
}

TEST(WorldCallback, MayRemoveTheSpawnerOfTheEntityThatItMakes) {
  Rig rig;
  rig.world.on_spawn = [&](const SpawnOrder& order, auto&) { rig->remove_spawner(order.spawner); };
  rig->add_spawner({.count = 3}).value();
  EXPECT_EQ(rig.world.despawned.size(), 3);
  EXPECT_TRUE(rig.events.empty());
}

TEST(WorldCallback, MayKillTheEntityThatItMakes) {
  Rig rig;
  rig.world.on_spawn = [&](const auto&, auto& made) { rig->remove_entity(made->entity); };
  const auto id = rig->add_spawner({}).value();
  EXPECT_EQ(rig.all<Spawned>().size(), 1);
  EXPECT_EQ(rig.all<Removed>().size(), 1);
  EXPECT_EQ(rig->explain(id)->waiting, 1);
}

TEST(WorldCallback, MayStartASetAndAddASpawner) {
  Rig rig;
  rig.world.on_spawn = [&](const SpawnOrder& order, auto&) {
    if (order.name == "king") {
      rig->start_spawn_set({.name = "guards", .total = 2}).value();
    }
  };
  rig.world.on_despawn = [&](EntityId) { rig->add_spawner({.name = "heir"}).value(); };
  rig->add_spawner({.name = "king"}).value();
  EXPECT_EQ(rig.alive("guards").size(), 2);
  rig->remove_spawner("king");
  EXPECT_EQ(rig.alive("heir").size(), 1);
}

TEST(WorldCallback, MayReportTheEntityThatItDespawns) {
  Rig rig;
  rig.world.on_despawn = [&](EntityId entity) { rig->remove_entity(entity); };
  rig->add_spawner({.name = "wolves"}).value();
  rig->reset_spawner("wolves");
  EXPECT_EQ(rig.alive("wolves"), std::vector{EntityId{2}});
  EXPECT_TRUE(rig.all<Removed>().empty());
}

void throw_at_first_spawn_of(FakeWorld& world, const std::string& name) {
  world.on_spawn = [name, thrown = false](const SpawnOrder& order, auto&) mutable {
    if (order.name == name && !std::exchange(thrown, true)) {
      throw std::runtime_error{"no such model"};
    }
  };
}

TEST(WorldCallback, ThatThrowsInSpawnPutsOffOnlyThatEntity) {
  Rig rig;
  throw_at_first_spawn_of(rig.world, "wolves");
  EXPECT_THROW((void)rig->add_spawner({.name = "wolves", .count = 3}), std::runtime_error);
  rig.pass(0s);
  EXPECT_EQ(rig.all<Spawned>().size(), 2);
  EXPECT_EQ(rig.all<PlacementRefused>().size(), 1);
  rig.pass(30s);
  EXPECT_EQ(rig.world.alive.size(), 3);
}

TEST(WorldCallback, ThatThrowsUnderAHandlersCallPutsOffNoOtherZone) {
  Rig rig;
  throw_at_first_spawn_of(rig.world, "a");
  rig->on_spawn_set_cleared([&](const SpawnSetCleared&) {
    (void)rig->call(ApplyWorld{{{.name = "a", .zone = "a"}, {.name = "b", .zone = "b"}}});
  });
  rig->start_spawn_set({.total = 0}).value();
  EXPECT_THROW(rig.pass(0s), std::runtime_error);
  rig.pass(0s);
  EXPECT_EQ(rig.alive("b").size(), 1);
}

TEST(WorldCallback, ThatThrowsInDespawnIsAskedAgain) {
  Rig rig;
  rig->add_spawner({.name = "wolves", .count = 2}).value();
  rig.world.on_despawn = [](EntityId entity) {
    if (entity == EntityId{1}) {
      throw std::runtime_error{"busy"};
    }
  };
  EXPECT_THROW(rig->remove_spawner("wolves"), std::runtime_error);
  EXPECT_EQ(rig.world.alive.size(), 1);
  rig.world.on_despawn = {};
  rig.pass(5s);
  EXPECT_TRUE(rig.world.alive.empty());
  EXPECT_EQ(rig.all<Despawned>().size(), 2);
}

}  // namespace
}  // namespace populace::test
