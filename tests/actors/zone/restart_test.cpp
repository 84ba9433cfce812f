#include "tests/actors/support/zone_test.hpp"

namespace populace::test {
namespace {

class ZoneRestarts : public ZoneTest {
 protected:
  void crash_spawner(std::size_t place_in_list) {
    crash(actors_named("spawner").at(place_in_list));
    EXPECT_TRUE(contains(logged(), "restarting spawner"));
  }
};

TEST_F(ZoneRestarts, AFailedSpawnerWithItsEntitiesStillCountedAndNoOtherNotices) {
  populate({{.name = "calm"}, {.name = "frail", .count = 3}});
  tell({kill(201)});
  told();
  crash_spawner(1);
  EXPECT_EQ(serve_rows(), "");
  EXPECT_EQ(told(), std::vector{1});
  EXPECT_EQ(wake_at(30), "spawn frail#4");
  EXPECT_EQ(tell({kill(202)}), "ack 202, removed 202");
}

TEST_F(ZoneRestarts, AFailedSetWhereItLeftOff) {
  start({assignment(1, Plan::for_set({.total = 2, .pacing_seconds = 10}))});
  obey();
  crash(actors_named("spawn set").at(0));
  EXPECT_TRUE(contains(logged(), "restarting spawner 1"));
  EXPECT_EQ(serve_rows(), "");
  EXPECT_EQ(wake_at(10), "spawn #2");
  obey();
  EXPECT_EQ(alarm, std::nullopt);
}

TEST_F(ZoneRestarts, AFailedSpawnerAndGivesItWhatCameMeanwhile) {
  populate({{.count = 2}});
  crash_spawner(0);
  EXPECT_EQ(tell({Notices{.notices = {removal(101)}, .request = awaited},
                  assignment(1, {.definition = {.count = 3}})}),
            "");
  EXPECT_EQ(serve_rows(), "ack 101, spawn #3, removed 101, answer null");
}

TEST_F(ZoneRestarts, ASpawnerThatKeepsFailingOnlyAfterAPause) {
  populate({{}});
  tell({kill(101)});
  crash_spawner(0);
  tell({Inquire{.request = awaited, .life = LifeId{1}}});
  crash_each_new("spawner", 2);
  serve_rows();
  EXPECT_EQ(serve_rows(), "answer error unavailable");
  EXPECT_TRUE(contains(logged(), "restarting spawner"));
  EXPECT_TRUE(committer.idle());
  wake_at(5);
  EXPECT_EQ(serve_rows(), "");
  EXPECT_EQ(wake_at(30), "spawn #2");
}

TEST_F(ZoneRestarts, ASpawnerThatKeepsFailingWithoutHoldingUpItsPlayers) {
  populate({{}});
  crash_spawner(0);
  const Barrier for_players{.request = awaited, .skips_paused = true};
  EXPECT_EQ(tell({Reset{.life = LifeId{1}}, for_players}), "");
  crash_each_new("spawner", 2);
  serve_rows();
  EXPECT_EQ(serve_rows(), "answer null");
  EXPECT_TRUE(contains(logged(), "restarting spawner"));
  EXPECT_EQ(tell({for_players}), "answer null");
  EXPECT_EQ(tell({Barrier{.request = awaited}}), "");
}

TEST_F(ZoneRestarts, ASpawnerThatFailsOnItsInventoryAndStillEndsIt) {
  populate({{}});
  crash_spawner(0);
  tell({Inventory{.attachment = same_world},
        End{.request = awaited,
            .life = LifeId{1},
            .dismissal = {.despawn = DespawnReason::spawner_removed}}});
  crash_each_new("spawner", 2);
  serve_rows();
  EXPECT_EQ(serve_rows(), "");
  EXPECT_TRUE(contains(logged(), "restarting spawner"));
  wake_at(5);
  EXPECT_EQ(serve_rows(), "despawn 101, answer true");
}

TEST_F(ZoneRestarts, FromItsRowsAndEndsALifeWhosePlanIsGone) {
  populate({{.name = "stays"}, {.name = "removed"}});
  attachment.reset();
  EXPECT_EQ(start({assignment(1, {.definition = {.name = "stays"}})}), "");
  EXPECT_EQ(tell({Inventory{.attachment = same_world,
                            .live = {{.ticket = ticket(101), .entity = EntityId{101}},
                                     {.ticket = ticket(201), .entity = EntityId{201}}}}}),
            "despawn 201");
  EXPECT_EQ(obey(), "forget life 2, despawned 201 spawner_removed");
}

TEST_F(ZoneRestarts, WithEachRandomStreamWhereItStood) {
  const Plan plan{.definition = {.radius = 100}};
  const auto second_spawn = [&](PartitionId id, bool restart_between) {
    partition.id = id;
    start({assignment(1, plan)});
    obey();
    if (restart_between) {
      start({assignment(1, plan)});
    }
    tell({Reset{.life = LifeId{1}}});
    EXPECT_EQ(obey(), "spawn #2, despawned 101 reset");
    obey();
    return pose(102);
  };
  const auto undisturbed = second_spawn(PartitionId{10}, false);
  EXPECT_EQ(second_spawn(PartitionId{11}, true), undisturbed);
}

}  // namespace
}  // namespace populace::test
