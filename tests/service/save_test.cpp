#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <populace/memory_store.hpp>

#include "tests/actors/support/switchable_store.hpp"
#include "tests/service/rig.hpp"
#include "tests/support/contains.hpp"

namespace populace::test {
namespace {

/// Entities 1 to 3 are chests that never come back.
SpawnerOptions vault() {
  return {.populations = {{.name = "chests", .count = 3, .respawn = RespawnAt::never}}};
}

/// Where the game is when it loots and saves.
enum class Moment : std::uint8_t { loop, handler, spawn, despawn, detached, attaching, players };

class Save : public testing::TestWithParam<Moment> {
 protected:
  Save() { rig.pass(0s); }

  void loot_and_save() {
    if (std::exchange(asked_, true)) {
      return;
    }
    rig->release_entity(EntityId{3});
    rig->call(SetFlag{.flag = "looted", .zone = ""}).value();
    rig.kill(EntityId{1});
    rig->update_entity({.entity = EntityId{2}, .x = 7, .state = nlohmann::json{{"gold", 0}}});
    saved = rig->save().value();
  }

  void reach(Moment moment) {
    const auto act = [this](const auto&...) { loot_and_save(); };
    switch (moment) {
      case Moment::loop:
        act();
        return;
      case Moment::handler:
        rig->on_spawned(act);
        break;
      case Moment::spawn:
        rig.world.on_spawn = act;
        break;
      case Moment::despawn:
        rig.world.on_despawn = act;
        break;
      case Moment::detached:
        rig->detach_world();
        act();
        return;
      case Moment::attaching:
        rig->on_spawned([this](const Spawned&) {
          rig->attach_world(link);
          loot_and_save();
        });
        break;
      case Moment::players:
        rig.world.on_players = act;
        rig->attach_world(link);
        break;
    }
    rig->remove_spawner(rig->add_spawner({.zone = "hall"}).value());
  }

  Rig rig{vault(), {.store = std::make_shared<MemoryStore>()}};
  std::shared_ptr<WorldLink> link = [this] {
    rig.setup.link = std::make_shared<WorldLink>(
        rig.world, WorldLinkOptions{.clock = [this] { return rig.now; }});
    rig.start();
    return rig.setup.link;
  }();
  std::string saved;

 private:
  bool asked_ = false;
};

INSTANTIATE_TEST_SUITE_P(, Save,
                         testing::Values(Moment::loop, Moment::handler, Moment::spawn,
                                         Moment::despawn, Moment::detached, Moment::attaching,
                                         Moment::players));

TEST_P(Save, MissesNoRemovalUpdateReleaseOrCommand) {
  reach(GetParam());
  Rig loaded{vault(), {.store = MemoryStore::restore(saved).value()}};
  loaded.pass(1h);
  const auto chests = loaded.alive("chests");
  ASSERT_EQ(chests.size(), 1);
  EXPECT_EQ(loaded.world.alive.at(chests[0]).pose.x, 7);
  EXPECT_EQ(loaded.world.alive.at(chests[0]).state.json(), (nlohmann::json{{"gold", 0}}));
  EXPECT_EQ(loaded->call(GetFlags{.zone = ""}).value(), std::set<std::string>{"looted"});
}

TEST(Saving, BeforeTheFirstPollHoldsTheKillsOfAWorldThatOutlivedTheLastService) {
  Rig rig{vault(), {.store = std::make_shared<MemoryStore>()}};
  rig.setup.link = std::make_shared<WorldLink>(rig.world);
  rig.start();
  rig.pass(0s);
  rig.stop();
  rig.setup.link->remove_entity(EntityId{1});
  rig.start();
  Rig loaded{vault(), {.store = MemoryStore::restore(rig->save().value()).value()}};
  EXPECT_EQ(loaded->explain("chests")->spent, 1);
}

TEST(Saving, ChangesNoEventOfAFirstWaveThatComesInTurns) {
  const auto events_with = [](bool saves) {
    SpawnerOptions options;
    for (const auto* zone : {"a", "b", "c"}) {
      options.populations.push_back({.zone = zone, .count = *zone == 'a' ? 8192 : 1});
    }
    Rig rig{options, {.store = std::make_shared<MemoryStore>()}};
    rig.world.on_spawn = [&](const SpawnOrder& /*order*/, auto& /*made*/) {
      if (saves && rig.world.orders.size() == 1) {
        EXPECT_TRUE(rig->sync());
      }
    };
    rig.pass(0s);
    return rig.events;
  };
  EXPECT_TRUE(events_with(true) == events_with(false));
}

TEST(Saving, InsideASpawnThatHasKilledWhatItIsMakingIsRefused) {
  Rig rig{vault(), {.store = std::make_shared<MemoryStore>()}};
  Expected<std::string> saved;
  rig.world.on_spawn = [&](const SpawnOrder& /*order*/, std::optional<NewEntity>& made) {
    rig->remove_entity(made->entity);
    saved = rig->save();
  };
  rig.pass(0s);
  EXPECT_EQ(saved.error().code, ErrorCode::unavailable);
  EXPECT_TRUE(rig->save());
}

TEST(Saving, NeedsAMemoryStore) {
  Rig rig{vault()};
  EXPECT_TRUE(contains(rig->save().error().message, "MemoryStore"));
  EXPECT_TRUE(rig->sync());
}

TEST(Syncing, FailsWithTheStoreAndThenMissesNothingFromMeanwhile) {
  const auto store = std::make_shared<SwitchableStore>();
  Rig rig{vault(), {.store = store}};
  rig.pass(0s);
  store->failing = true;
  rig.kill(EntityId{1});
  EXPECT_EQ(rig->sync().error().code, ErrorCode::unavailable);
  rig.kill(EntityId{3});
  rig->update_entity({.entity = EntityId{2}, .x = 7, .z = 1});
  rig->update_entity({.entity = EntityId{2}, .z = 8});
  EXPECT_TRUE(contains(rig->sync().error().message, "the disk is full"));
  store->failing = false;
  rig.pass(1s);
  EXPECT_TRUE(rig->sync());

  Rig loaded{vault(), {.store = store}};
  loaded.pass(0s);
  ASSERT_EQ(loaded.world.orders.size(), 1);
  EXPECT_EQ(loaded.world.orders[0].pose, (Pose{.x = 7, .z = 8}));
}

}  // namespace
}  // namespace populace::test
