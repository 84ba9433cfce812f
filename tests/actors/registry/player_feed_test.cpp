// More moves than a zone keeps up with.

#include "actors/registry/player_feed.hpp"

#include "tests/actors/support/registry_test.hpp"

namespace populace::test {
namespace {

class AFloodOfMoves : public RegistryTest {
 protected:
  AFloodOfMoves() {
    start({.populations = {{.name = "near", .proximity = PlayerWithin{.load = 10}},
                           {.name = "own", .when = {.player_flags = {"quest"}}}}});
  }

  /// No actor runs until the next `run`.
  void post(Command command) { send_anonymously(*registry, Call{.command = std::move(command)}); }
  void post_call(int id, Command command) {
    send_as(*client, *registry, Call{.id = static_cast<CallId>(id), .command = std::move(command)});
  }

  void fill_the_window() {
    for (int move = 0; move < PlayerFeed::window_size; ++move) {
      post(MovePlayer{.player = "ann", .x = 1000.0 + move});
    }
  }
};

TEST_F(AFloodOfMoves, ReachesTheSpawnersWithOnlyTheLastOfThoseThatWaited) {
  fill_the_window();
  post(MovePlayer{.player = "ann"});
  post(MovePlayer{.player = "ann", .x = 500});
  post(MovePlayer{.player = "bob"});
  post(RemovePlayer{"bob"});
  run();
  EXPECT_EQ(settle(), "");

  fill_the_window();
  post(MovePlayer{.player = "ann"});
  run();
  EXPECT_EQ(settle(), "spawn near#1, spawned 101");
}

TEST_F(AFloodOfMoves, LosesNoFlagAndNoDeparture) {
  fill_the_window();
  post(SetFlag{.flag = "quest", .player = "ann"});
  post(MovePlayer{.player = "ann", .x = 500});
  run();
  EXPECT_EQ(settle(), "spawn own#1, flag_changed +quest, spawned 101");

  fill_the_window();
  post(MovePlayer{.player = "ann", .zone = "elsewhere"});
  run();
  EXPECT_EQ(settle(), "despawn 101, despawned 101 unloaded");
}

TEST_F(AFloodOfMoves, IsNotOvertakenByAQuestionToTheZone) {
  fill_the_window();
  post(MovePlayer{.player = "ann"});
  EXPECT_TRUE(ask(Explain{"near"}).loaded);
  settle();
}

TEST_F(AFloodOfMoves, KeepsACallerWaitingUntilItsMoveIsSentOrReplaced) {
  crash(actors_named("zone").at(0));
  logged();
  fill_the_window();
  post_call(1, MovePlayer{.player = "ann", .x = 500});
  run();
  EXPECT_TRUE(client.idle());
  post_call(2, MovePlayer{.player = "ann"});
  run();
  EXPECT_EQ(client.take<Reply>().id, CallId{1});
  EXPECT_EQ(ask(GetStatus{}).open_requests, 1);

  run_until(1);
  EXPECT_EQ(client.take<Reply>(), (Reply{.id = CallId{2}, .outcome = std::monostate{}}));
  attach(world);
  EXPECT_EQ(settle(), "spawn near#1, spawned 101");
}

}  // namespace
}  // namespace populace::test
