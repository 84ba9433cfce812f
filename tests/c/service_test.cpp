#include <string>
#include <thread>

#include "tests/c/game.hpp"
#include "tests/support/scratch_folder.hpp"

namespace populace {
namespace {

/// Kills two of the three wolves, and moves and wounds the third. It does not poll.
void hunt_wolves(const CGame& game) {
  const populace_pose den{.x = 5, .z = 6, .y = 7, .facing = 8};
  EXPECT_EQ(populace_update_entity(game.service, 3, &den, nullptr), POPULACE_OK);
  EXPECT_EQ(populace_update_entity(game.service, 3, nullptr, R"({"hp": 40})"), POPULACE_OK);
  EXPECT_EQ(populace_remove_entity(game.service, 1, true, nullptr), POPULACE_OK);
  EXPECT_EQ(populace_remove_entity(game.service, 2, true, "ann"), POPULACE_OK);
}

void expect_the_hunt_to_last(CGame& game) {
  game.start = 9'999;
  game.begin();
  ASSERT_EQ(game.entities.size(), 1U);
  const auto [pose, state, restored] = game.entities.begin()->second;
  EXPECT_EQ(fmt::format("{:g} {:g} {:g} {:g} {} {}", pose.x, pose.z, pose.y, pose.facing, state,
                        restored),
            R"(5 6 7 8 {"hp":40} true)");
  game.poll(10'000);
  EXPECT_EQ(game.entities.size(), 3U);
}

TEST(CService, AStateFileKeepsWhatWasReportedJustBeforeTheEnd) {
  const ScratchFolder folder;
  const auto file = (folder / "state.db").string();
  CGame game;
  game.config.store = file.c_str();
  game.begin();
  hunt_wolves(game);

  CGame rival;
  rival.config.store = file.c_str();
  EXPECT_NE(rival.create(), POPULACE_OK);
  EXPECT_TRUE(contains(populace_error(rival.service), "state.db"));

  const std::uint64_t seen = game.events.back()["seq"];
  game.config.events_after = &seen;
  expect_the_hunt_to_last(game);
  EXPECT_EQ(game.events.at(0)["event"], "removed");
  EXPECT_EQ(game.events.at(1)["by"], "ann");
}

TEST(CService, ASnapshotKeepsTheSameAndADamagedOneIsRefused) {
  CGame game;
  const void* bytes = nullptr;
  std::size_t size = 0;
  game.begin();
  EXPECT_TRUE(game.refused(populace_save(game.service, &bytes, &size), ":memory:"));

  game.config.store = ":memory:";
  game.last_id = 0;
  game.begin();
  hunt_wolves(game);
  ASSERT_EQ(populace_save(game.service, &bytes, &size), POPULACE_OK);

  CGame loaded;
  loaded.config.snapshot = bytes;
  for (const auto shorter : {std::size_t{0}, size - 1}) {
    loaded.config.snapshot_size = shorter;
    EXPECT_TRUE(loaded.refused(loaded.create(), "snapshot"));
  }
  loaded.config.snapshot_size = size;
  expect_the_hunt_to_last(loaded);
  EXPECT_EQ(populace_save(loaded.service, &bytes, &size), POPULACE_OK);
}

TEST(CService, ACommandAnswersJsonOrItsError) {
  CGame game;
  game.begin();
  const auto* add = R"({"do": "add_spawner", "definition": {"count": 1}, "request_id": "once"})";
  EXPECT_EQ(game.command(add), "2");
  EXPECT_EQ(game.command(add), "2");
  EXPECT_EQ(game.entities.size(), 4U);
  EXPECT_EQ(game.command(R"({"do": "remove_spawner", "spawner": "wolves"})"), "true");
  EXPECT_EQ(game.entities.size(), 1U);

  const char* result = "stale";
  const auto run = [&](const char* json) { return populace_command(game.service, json, &result); };
  EXPECT_TRUE(
      game.refused(run(R"({"do": "explain", "spawner": "elk"})"), "elk", POPULACE_NOT_FOUND));
  EXPECT_EQ(result, nullptr);
  EXPECT_TRUE(game.refused(run(R"({"do": "set_flg"})"), R"(did you mean "set_flag")"));
  EXPECT_TRUE(game.refused(run(R"({"do": "get_clock", "request_id": 1})"), "request_id: must"));
  EXPECT_TRUE(game.refused(run("[]"), "must be an object"));
  EXPECT_TRUE(game.refused(run(""), "is empty"));
}

TEST(CService, AReloadAppliesAWholeWorldOrNothing) {
  CGame game;
  game.begin();
  const char* result = nullptr;
  const auto reload = [&](const char* text) {
    return populace_reload(game.service, nullptr, text, &result);
  };
  ASSERT_EQ(reload(three_wolves), POPULACE_OK);
  EXPECT_TRUE(contains(result, R"("added":0,"updated":0,"removed":0)"));
  EXPECT_TRUE(game.refused(reload(R"({"populations": [{"count": -1}]})"), "count: must"));
  EXPECT_EQ(game.entities.size(), 3U);
  EXPECT_EQ(game.log, "");

  ASSERT_EQ(reload(R"({"tick_seconds": 1, "presets": {"herd": {"count": 5}},
                       "populations": [{"name": "elks", "preset": "herd"}]})"),
            POPULACE_OK);
  EXPECT_TRUE(contains(result, R"("added":1,"updated":0,"removed":1)"));
  EXPECT_EQ(game.entities.size(), 5U);
  EXPECT_EQ(game.log, "1 these take effect only at a restart: tick_seconds\n");
}

TEST(CService, AGameThatPollsOnlyWhenAskedMissesNothing) {
  CGame game;
  game.start = 1000;
  ASSERT_EQ(game.create(), POPULACE_OK);
  EXPECT_EQ(populace_next_poll(game.service), 1000);
  game.poll(1000);
  EXPECT_GT(populace_next_poll(game.service), 1000);

  populace_remove_entity(game.service, 1, true, nullptr);
  EXPECT_EQ(populace_next_poll(game.service), 1000);
  for (int polls = 0; polls < 10 && game.last_id == 3; ++polls) {
    game.poll(populace_next_poll(game.service));
  }
  EXPECT_EQ(game.last_id, 4U);
  EXPECT_EQ(game.events.back()["t"], 11);
}

TEST(CService, ABudgetLeavesWorkForLaterPolls) {
  CGame game;
  game.begin();
  for (const int wolf : {1, 2, 3}) {
    game.poll(std::int64_t{wolf} * 1000);
    populace_remove_entity(game.service, wolf, true, nullptr);
  }
  EXPECT_EQ(populace_poll_within(game.service, 20'000, INT64_MIN), POPULACE_OK);
  EXPECT_LT(game.last_id, 6U);
  EXPECT_LE(populace_next_poll(game.service), 20'000);
  EXPECT_EQ(populace_poll_within(game.service, 20'000, INT64_MAX), POPULACE_OK);
  EXPECT_EQ(game.last_id, 6U);
}

// As .NET's tasks and Go's goroutines do.
TEST(CService, ServicesMayRunSideBySideAndChangeThreads) {
  CGame first;
  CGame second;
  CGame unused;
  std::thread beside{[&] { first.begin(); }};
  second.begin();
  beside.join();
  for (auto* game : {&first, &second}) {
    std::thread{[game] {
      populace_remove_entity(game->service, 1, true, nullptr);
      game->poll(10'000);
      EXPECT_EQ(populace_destroy(std::exchange(game->service, nullptr)), POPULACE_OK);
    }}.join();
    EXPECT_EQ(game->last_id, 4U);
  }
  ASSERT_EQ(unused.create(), POPULACE_OK);
  std::thread{populace_destroy, std::exchange(unused.service, nullptr)}.join();
}

}  // namespace
}  // namespace populace
