// Zones that run beside their world, and zones that move, in a whole cluster on virtual time.

#include <gtest/gtest.h>
#include <populace/caf_types.hpp>

#include "src/cluster/uplink.hpp"
#include "tests/actors/support/transcript.hpp"
#include "tests/cluster/checking_game.hpp"

namespace populace::cluster {
namespace {

using namespace std::chrono_literals;

/// The game is at `near`, which runs its forest. Its cave is on `far`.
class ThreeNodes : public testing::Test {
 protected:
  ThreeNodes() {
    game.connect(near);
    run_for(2s);
    EXPECT_TRUE(game.is_full()) << cluster.log();
  }

  void run_for(Duration duration, const std::function<void()>& each_step = [] {}) {
    for (const auto end = cluster.now() + duration; cluster.now() < end;) {
      each_step();
      game.report();
      cluster.step();
    }
  }
  void kill_one_in(const std::string& zone) {
    if (const auto entity = game.oldest_in(zone); entity != EntityId{}) {
      game.kill(entity);
      cluster.settle();
    }
  }
  Outcome ask(const VirtualNode& node, Command command) {
    const auto outcome = cluster.call(node, std::move(command));
    cluster.settle();
    return outcome->value_or(Error{.message = "no answer yet"});
  }

  VirtualCluster cluster{CheckingGame::world_file({"forest", "cave"}), 1};
  VirtualNode& home = cluster.add_node();
  VirtualNode& near = cluster.add_node({"forest"});
  VirtualNode& far = cluster.add_node({"cave"});
  CheckingGame game{cluster, {"forest", "cave"}, EntityId{101}};
};

TEST_F(ThreeNodes, RepeatALostOrderWhetherOrNotItsZoneIsBesideTheWorld) {
  game.loses_orders = true;
  kill_one_in("forest");
  kill_one_in("cave");
  run_for(1s);
  game.loses_orders = false;
  run_for(4s);
  EXPECT_EQ(std::ssize(game.alive), 2 * CheckingGame::count - 2);
  run_for(1s);
  EXPECT_TRUE(game.is_full()) << cluster.log();
  EXPECT_EQ(game.attaches, 1);
}

TEST_F(ThreeNodes, RespawnBesideTheWorldWithNoCrossingAndTellTheHomeAfterwards) {
  const auto events = far.events.size();
  near.cut_until = cluster.now() + 1s;
  for (int round = 0; round < 2; ++round) {
    kill_one_in("forest");
    run_for(CheckingGame::respawn_after);
    EXPECT_TRUE(game.is_full());
  }
  EXPECT_EQ(far.events.size(), events);
  run_for(500ms);
  EXPECT_EQ(test::in_words(std::vector(far.events.end() - 4, far.events.end())),
            "removed " + std::to_string(number(*game.killed.begin())) + ", spawned 107, removed " +
                std::to_string(number(*game.killed.rbegin())) + ", spawned 108");
}

TEST_F(ThreeNodes, BypassTheHomeAgainOnceTheWorldHasAttachedAgain) {
  game.connect(near);
  cluster.settle();
  near.cut_until = cluster.now() + 1s;
  kill_one_in("forest");
  run_for(CheckingGame::respawn_after);
  EXPECT_TRUE(game.is_full());
  EXPECT_EQ(game.attaches, 2);
}

TEST_F(ThreeNodes, SendTheHomeOneBatchInAnIntervalHoweverManyRespawn) {
  const auto before = near.chunks_sent;
  run_for(2s, [&] { kill_one_in("forest"); });
  EXPECT_GE(game.spawns, 6 + 15);
  EXPECT_LE(near.chunks_sent - before, 2s / Uplink::interval + 1);
}

TEST_F(ThreeNodes, KnowAtEveryNodeWhatTheWorldHasJustSaidAtAnother) {
  const auto first = game.oldest_in("forest");
  kill_one_in("forest");  // so that the next is deferred
  const auto second = game.oldest_in("forest");
  kill_one_in("forest");
  for (const auto entity : {second, first}) {
    EXPECT_EQ(test::in_words(ask(far, TryGetSpawnerOf{entity})), "null");
  }

  run_for(CheckingGame::respawn_after);
  const auto newest = game.alive.rbegin()->first;
  game.kill_unreported(newest);
  EXPECT_EQ(test::in_words(ask(far, RemoveEntity{.entity = newest})), "null");
  run_for(CheckingGame::respawn_after);
  EXPECT_TRUE(game.is_full());
}

TEST_F(ThreeNodes, WaitOnlyOnceForANodeThatDoesNotCatchUp) {
  near.cut_until = cluster.now() + 1300ms;
  const auto first = cluster.call(far, TryGetSpawnerOf{game.oldest_in("cave")});
  const auto behind_it = cluster.call(far, GetClock{});
  run_for(900ms);
  EXPECT_FALSE(*first || *behind_it);
  run_for(350ms);
  EXPECT_TRUE(*first && *behind_it);
  EXPECT_EQ(test::in_words(ask(far, TryGetSpawnerOf{game.oldest_in("cave")})), "2");
}

TEST_F(ThreeNodes, DoNotLetADelayedRemovalHitTheNextEntityWithItsId) {
  for (const auto* node : {&far, &near}) {  // so that `far` may have deferred something
    game.connect(*node);
    run_for(1s);
  }
  far.cut_until = cluster.now() + 900ms;
  // An entity that the game made itself is gone, and the next spawn gets its id.
  const EntityId id{9000};
  kill_one_in("forest");
  cluster.call(near, RemoveEntity{.entity = id});
  game.reuse(id);
  run_for(2s);
  EXPECT_TRUE(game.alive.contains(id));
  EXPECT_EQ(test::in_words(ask(near, TryGetSpawnerOf{id})), "1");
}

TEST_F(ThreeNodes, KeepUpdatesInOrderWhenTheirZoneComesToRunBesideTheWorld) {
  const auto bat = game.oldest_in("cave");
  far.longest_delay = 300ms;
  game.connect(far);
  double sent = 0;
  double stored = 0;
  std::vector<std::shared_ptr<std::optional<Outcome>>> listings;
  run_for(3s, [&] {
    game.link().update_entity({.entity = bat, .x = ++sent});
    listings.push_back(
        cluster.call(home, ListEntities{.after = EntityId{number(bat) - 1}, .limit = 1}));
  });
  run_for(2s);
  for (const auto& listing : listings) {
    const auto x = std::get<EntityPage>(listing->value()).entities.at(0).x.value();
    EXPECT_LE(std::exchange(stored, x), x);
  }
  EXPECT_GT(stored, sent - 10);
}

TEST_F(ThreeNodes, MoveAZoneAwayAndBackWithNoAttachAndNoPause) {
  const auto always_replaced = [&] {
    kill_one_in("forest");
    run_for(CheckingGame::respawn_after);
    EXPECT_EQ(std::ranges::count(game.alive, "forest", [](auto& one) { return one.second.zone; }),
              3);
  };
  near.longest_delay = far.longest_delay = 100ms;
  cluster.call(far, DrainNode{});
  for (int round = 0; round < 10; ++round) {
    kill_one_in("cave");
    always_replaced();
    if (round == 5) {
      cluster.add_node({"cave"});
    }
  }
  run_for(1s);
  EXPECT_TRUE(game.is_full());
  EXPECT_EQ(game.attaches, 1);
}

TEST_F(ThreeNodes, GiveAZoneTheRemovalsThatWereLostWithItsNodeAndNeedNoAttach) {
  VirtualCluster::kill(far);
  kill_one_in("cave");
  run_for(VirtualCluster::lease + 500ms);
  EXPECT_TRUE(game.is_full());
  EXPECT_EQ(game.attaches, 1);
}

TEST_F(ThreeNodes, RepeatAnInventoryThatWasLostWithItsNodeAndHoldUpNoOtherZone) {
  VirtualCluster::kill(far);
  game.connect(near);
  cluster.settle();
  kill_one_in("forest");
  run_for(CheckingGame::respawn_after);
  EXPECT_TRUE(game.is_full());

  game.restart();
  run_for(VirtualCluster::lease + 500ms);
  EXPECT_TRUE(game.is_full());
  EXPECT_EQ(game.attaches, 3);
}

TEST(ASilentWorldInACluster, GetsNoWaitingOrdersOfTheZonesThatAnotherWorldHasTaken) {
  VirtualCluster cluster{CheckingGame::world_file({"forest", "cave"}), 1};  // a window of four
  cluster.add_node();
  const auto& node = cluster.add_node({"forest"});
  const auto run_for = [&](Duration duration) {
    for (const auto end = cluster.now() + duration; cluster.now() < end;) {
      cluster.step();
    }
  };
  std::size_t ordered = 0;
  Child silent;
  silent = cluster.spawn_stub({
      [&](const AttachRequest& request) {
        populace::send_as(
            *silent, *node.front,
            Attach{.request = request, .incarnation = Incarnation{1}, .epoch = request.epoch});
      },
      [&](const Orders& orders) { ordered += orders.orders.size(); },
  });
  populace::send_as(*silent, *node.front, ConnectWorld{});
  run_for(2s);
  EXPECT_EQ(ordered, 4);

  CheckingGame game{cluster, {"forest", "cave"}, EntityId{101}};
  game.connect(node);
  run_for(10s);
  EXPECT_TRUE(game.is_full()) << cluster.log();
  EXPECT_EQ(ordered, 4);
}

}  // namespace
}  // namespace populace::cluster
